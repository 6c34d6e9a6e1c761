//! Links and pictures.

use archive::Outlook;
use leptos::prelude::*;
use pictures::{Kind, Scene};
use simulation::protocol::{Job, PictureJob};

use super::{Files, Task};
use crate::browser::site;

impl Files {
    /// Opens the part of a link after the `#`.
    pub fn open_link(self, fragment: String) {
        self.begin(Task::OpenLink);
        self.post(&Job::ReadLink(fragment));
    }

    /// The outcome goes to [`Self::shared`].
    pub fn share(self, name: String, outlook: Outlook) {
        self.shared.set(None);
        let address = site::address();
        self.export(Task::Share, None, move |document| Job::WriteLink {
            document,
            name,
            outlook,
            address,
        });
    }

    pub fn save_picture(self, scene: Scene, kind: Kind) {
        self.export(Task::Picture(kind), None, move |document| {
            PictureJob(document, scene, kind)
        });
    }
}
