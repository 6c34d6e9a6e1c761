//! My boards: everything that is stored, and what can be done with it.

use std::cell::RefCell;
use std::cmp::Reverse;

use archive::{Collection, Record, Summary, Unreadable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use life::Rule;
use web_sys::File;

use super::Autosave;
use super::claim::lock;
use super::home::new_id;
use crate::browser::locks::Lock;
use crate::browser::{database, files};
use crate::numbers::counted;
use crate::state::{Notices, sentence};

/// A larger file of boards would not fit in the page's memory.
const MAX_IMPORT_MEGABYTES: u32 = 1000;

#[derive(Clone, PartialEq)]
pub struct Shelved {
    pub id: String,
    pub summary: Result<Summary, Unreadable>,
    pub is_on_screen: bool,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("the browser's storage is full or not allowed")]
    Storage,
    #[error("that board has been deleted")]
    Gone,
    #[error("that board is open in another tab")]
    InUse,
    #[error("that board cannot be opened: {0}. It has been left as it is")]
    Board(#[from] Unreadable),
    #[error("the file cannot be imported: {0}")]
    File(Unreadable),
    #[error("the browser cannot read the file, or it is larger than {MAX_IMPORT_MEGABYTES} MB")]
    FileSize,
}

impl From<rexie::Error> for Trouble {
    fn from(_: rexie::Error) -> Self {
        Self::Storage
    }
}

pub struct Shelf {
    /// Newest first. `None` until they have been read.
    pub boards: RwSignal<Option<Vec<Shelved>>>,
    /// What the last thing done came to, or why it failed.
    pub outcome: RwSignal<Result<String, String>>,
    pub can_undelete: RwSignal<bool>,
    deleted: RefCell<Vec<(String, Record)>>,
    pub autosave: &'static Autosave,
    notices: Notices,
}

/// What views hold, as they must be able to cross threads and a [`Shelf`] cannot.
#[derive(Clone, Copy)]
pub struct ShelfHandle(StoredValue<&'static Shelf, LocalStorage>);

impl ShelfHandle {
    pub fn new(shelf: &'static Shelf) -> Self {
        Self(StoredValue::new_local(shelf))
    }

    pub fn get(self) -> &'static Shelf {
        self.0.get_value()
    }
}

impl Shelf {
    pub fn new(autosave: &'static Autosave, notices: Notices) -> Self {
        Self {
            boards: RwSignal::new(None),
            outcome: RwSignal::new(Ok(String::new())),
            can_undelete: RwSignal::new(false),
            deleted: RefCell::default(),
            autosave,
            notices,
        }
    }

    pub async fn refresh(&self) {
        let Ok(summaries) = database::summaries().await else {
            return self
                .outcome
                .set(Err(sentence(&Trouble::Storage.to_string())));
        };
        let on_screen = self.autosave.id();
        let shelved = |(id, bytes): (String, Vec<u8>)| Shelved {
            is_on_screen: on_screen.as_ref() == Some(&id),
            id,
            summary: Summary::from_bytes(&bytes),
        };
        let mut boards: Vec<_> = summaries.into_iter().map(shelved).collect();
        boards.sort_unstable_by_key(|board| {
            Reverse(board.summary.as_ref().ok().map(|summary| summary.saved_at))
        });
        self.boards.set(Some(boards));
    }

    fn attempt(&'static self, job: impl Future<Output = Result<String, Trouble>> + 'static) {
        self.report(Box::pin(job));
    }

    fn report(
        &'static self,
        job: std::pin::Pin<Box<dyn Future<Output = Result<String, Trouble>>>>,
    ) {
        spawn_local(async move {
            self.outcome
                .set(job.await.map_err(|trouble| sentence(&trouble.to_string())));
            self.can_undelete.set(!self.deleted.borrow().is_empty());
            self.refresh().await;
        });
    }

    pub async fn open(&self, id: String) {
        match readable(&id).await {
            Ok((record, summary)) => self.autosave.open(id, record, summary),
            Err(trouble) => self.notices.refuse(trouble),
        }
    }

    /// The lock on a record, unless this tab has it already.
    async fn exclusive(&self, id: &str) -> Result<Option<Lock>, Trouble> {
        if self.autosave.claim.is_on(id) {
            return Ok(None);
        }
        lock(id).await.map(Some).ok_or(Trouble::InUse)
    }

    pub fn rename(&'static self, id: String, name: String) {
        self.attempt(async move {
            let _lock = self.exclusive(&id).await?;
            if self.autosave.id().as_ref() == Some(&id) {
                self.autosave.rename(name);
            } else {
                let summary = Summary {
                    name,
                    ..Summary::from_bytes(&database::summary(&id).await?)?
                };
                database::write(&id, &summary.to_bytes(), None).await?;
            }
            Ok(String::new())
        });
    }

    pub fn duplicate(&'static self, id: String) {
        self.attempt(async move {
            let (record, mut summary) = readable(&id).await?;
            summary.name = format!(
                "{} (copy)",
                Some(&*summary.name)
                    .filter(|name| !name.is_empty())
                    .unwrap_or("Untitled")
            );
            database::write(&new_id(), &summary.to_bytes(), Some(&record.contents)).await?;
            Ok("Duplicated.".to_owned())
        });
    }

    pub fn delete(&'static self, id: String) {
        self.attempt(async move {
            let _lock = self.exclusive(&id).await?;
            let record = database::read(&id).await?.ok_or(Trouble::Gone)?;
            database::delete(&id).await?;
            if self.autosave.id().as_ref() == Some(&id) {
                self.autosave.playback.pause();
                self.autosave.board.start_anew(Rule::default());
            }
            self.deleted.borrow_mut().push((id, record));
            Ok("Deleted.".to_owned())
        });
    }

    pub fn undelete(&'static self) {
        self.attempt(async move {
            let (id, record) = self.deleted.borrow().last().cloned().ok_or(Trouble::Gone)?;
            database::write(&id, &record.summary, Some(&record.contents)).await?;
            self.deleted.borrow_mut().pop();
            Ok("Brought back.".to_owned())
        });
    }

    pub fn export(&'static self) {
        self.attempt(async move {
            let mut records = Vec::new();
            for (id, _) in database::summaries().await? {
                records.extend(database::read(&id).await?);
            }
            let count = counted(records.len(), "board");
            files::download("boards.lifeboards", &Collection(records).to_bytes());
            Ok(format!("Exported {count}."))
        });
    }

    /// Adds the boards that are not here already.
    pub fn import(&'static self, file: File) {
        self.attempt(async move {
            if file.size() > f64::from(MAX_IMPORT_MEGABYTES) * 1e6 {
                return Err(Trouble::FileSize);
            }
            let bytes = files::read(&file).await.map_err(|_| Trouble::FileSize)?;
            let Collection(mut records) = Collection::from_bytes(&bytes).map_err(Trouble::File)?;
            let (here, offered) = (database::summaries().await?, records.len());
            records.retain(|record| here.iter().all(|(_, summary)| *summary != record.summary));
            for record in &records {
                database::write(&new_id(), &record.summary, Some(&record.contents)).await?;
            }
            Ok(format!(
                "Imported {}; {} already here.",
                counted(records.len(), "board"),
                offered - records.len()
            ))
        });
    }
}

async fn readable(id: &str) -> Result<(Record, Summary), Trouble> {
    let record = database::read(id).await?.ok_or(Trouble::Gone)?;
    Ok((record.clone(), Summary::from_bytes(&record.summary)?))
}
