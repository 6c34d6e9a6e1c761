//! Handing the board over, as it was when the user asked: as a file, a picture or a link.

use life::format::Format;
use pictures::{Kind, Scene};
use protocol::{Command, Job, Part, PictureJob, RequestId, Snapshot};

use super::{Awaited, Task};
use crate::editor::Editor;
use crate::file::HostFile;
use crate::input::Input;
use crate::layout::Dialog;
use crate::shared::Shared;

/// A finished file, or else why there is none.
pub type Preview = Result<Shared<Picture>, String>;

pub struct Picture {
    pub kind: Kind,
    pub file: HostFile,
}

impl Editor {
    pub(crate) fn save(&mut self, format: Format) {
        self.export(Task::Save(format), Some(Input::Save(format)));
    }

    /// If the same picture is being made for a preview, that work goes on and is saved.
    pub(crate) fn save_picture(&mut self, scene: Scene, kind: Kind) {
        let retry = Some(Input::SavePicture(scene.clone(), kind));
        let is_same =
            |task: &Task| matches!(task, Task::Preview(of, form) if *of == scene && *form == kind);
        match self.tasks.running.iter_mut().find(|it| is_same(&it.task)) {
            Some(preview) => (preview.task, preview.retry) = (Task::Picture(scene, kind), retry),
            None => self.export(Task::Picture(scene, kind), retry),
        }
    }

    pub(crate) fn preview_picture(&mut self, scene: Scene, kind: Kind) {
        self.stop_previewing();
        if self.layout.dialog == Some(Dialog::Picture) {
            self.export(Task::Preview(scene, kind), None);
        }
    }

    pub(super) fn show_preview(&mut self, picture: Picture) {
        self.tasks.preview = Some(Ok(Shared::new(picture)));
    }

    pub(crate) fn stop_previewing(&mut self) {
        self.supersede(|task| matches!(task, Task::Preview(..)));
        self.tasks.preview = None;
    }

    pub(crate) fn share(&mut self) {
        self.export(Task::Share(self.saved_view()), None);
    }

    pub(crate) fn stop_sharing(&mut self) {
        self.supersede(|task| matches!(task, Task::Share(_)));
        self.tasks.shared = None;
    }

    fn export(&mut self, task: Task, retry: Option<Input>) {
        let part = match task {
            Task::Picture(_, kind) | Task::Preview(_, kind) => Part::Picture {
                is_animated: matches!(kind, Kind::Gif(_) | Kind::Clip(_)),
            },
            _ => Part::Document,
        };
        let request = self.effects.ask(Command::Snapshot(part));
        self.begin(request, task, Awaited::Simulation, retry);
    }

    pub(crate) fn receive_snapshot(&mut self, request: RequestId, snapshot: Snapshot) {
        let task = self.tasks.get(request).map(|it| it.task.clone());
        let job = match task {
            Some(Task::Save(format)) => Job::Save(snapshot.document, format),
            Some(Task::Copy(format)) => Job::Copy(snapshot.document, format),
            Some(Task::Share(view)) => Job::WriteLink {
                document: snapshot.document,
                view,
                address: self.visit.address.clone(),
            },
            Some(Task::Picture(scene, kind) | Task::Preview(scene, kind)) => {
                let memory = self.settings.megabytes << 20;
                return self.post(
                    request,
                    PictureJob {
                        snapshot,
                        scene,
                        kind,
                        memory,
                    },
                );
            }
            _ => return,
        };
        self.post(request, job);
    }

    /// The table waits for the graph to fill, which it does only while the board is at rest.
    pub(crate) fn save_graph(&mut self) {
        self.pause();
        let request = self.effects.ask(Command::Tabulate);
        self.begin(request, Task::SaveGraph, Awaited::Simulation, None);
    }

    pub(crate) fn receive_table(&mut self, request: RequestId, table: String) {
        if self.end(request).is_some() {
            self.effects.download("population.csv", table.into_bytes());
        }
    }
}
