//! The record that a board is stored in, and whether this tab may write to it.
//!
//! A tab holds a Web Lock on the record of the board that it shows. If it cannot have the lock, or
//! the record is no longer as it last saw it, it works on a copy in a new record. So no tab
//! overwrites another's work, nor a record that it could not read.

use std::cell::RefCell;
use std::rc::Rc;

use archive::{Outlook, Record, Summary};
use simulation::protocol::Stored;

use crate::browser::locks::{self, Lock};
use crate::browser::{database, random_seed};

#[derive(Clone, Default)]
pub struct Home {
    /// `None` until the board is first stored.
    pub id: Option<String>,
    /// The record's summary, as this tab last read or wrote it.
    summary: Vec<u8>,
    /// The latest that the simulation has handed over, and whether the record lacks them.
    pub contents: Rc<[u8]>,
    has_changes: bool,
    /// Whether to make a copy at once, and not at the first change, if another tab has the record.
    copies_at_once: bool,
    /// As the board was last shown.
    pub name: String,
    pub outlook: Outlook,
}

/// The one record that this tab has locked.
#[derive(Default)]
pub struct Claim(RefCell<Option<(String, Lock)>>);

pub fn new_id() -> String {
    format!("{:016x}", random_seed())
}

pub async fn lock(id: &str) -> Option<Lock> {
    locks::take(&format!("lifeboard-board-{id}")).await
}

impl Claim {
    pub fn is_on(&self, id: &str) -> bool {
        self.0.borrow().as_ref().is_some_and(|(held, _)| held == id)
    }

    /// Lets go of any other record, and tells whether it has this one.
    async fn move_to(&self, id: Option<&str>) -> bool {
        if !id.is_some_and(|id| self.is_on(id)) {
            self.0.take();
            if let Some(id) = id {
                self.0
                    .replace(lock(id).await.map(|lock| (id.to_owned(), lock)));
            }
        }
        self.0.borrow().is_some()
    }
}

impl Home {
    pub fn of(id: String, record: Record, summary: Summary, copies_at_once: bool) -> Self {
        Self {
            id: Some(id),
            summary: record.summary,
            contents: record.contents.into(),
            has_changes: false,
            copies_at_once,
            name: summary.name,
            outlook: summary.outlook,
        }
    }

    /// Brings the record up to date, and changes only what concerns the record.
    pub async fn store(
        home: &RefCell<Self>,
        mut stored: Stored,
        claim: &Claim,
    ) -> Result<(), rexie::Error> {
        if let Some(contents) = stored.contents.take() {
            let mut home = home.borrow_mut();
            (home.contents, home.has_changes) = (contents.into(), true);
        }
        let Self {
            id,
            summary: old,
            contents,
            has_changes,
            copies_at_once,
            name,
            outlook,
        } = home.borrow().clone();
        let is_locked = claim.move_to(id.as_deref()).await;
        let has_changes = has_changes || (copies_at_once && !is_locked);
        let earlier = Summary::from_bytes(&old).unwrap_or_default();
        let Stored {
            generation,
            population,
            thumbnail,
            is_blank,
            ..
        } = stored;
        let mut summary = Summary {
            name,
            saved_at: earlier.saved_at,
            outlook,
            generation,
            population,
            thumbnail,
        };
        if (id.is_none() && is_blank) || (!has_changes && summary == earlier) {
            return Ok(());
        }
        let id = match id {
            Some(id) if is_locked && database::summary(&id).await? == old => id,
            Some(_) if !has_changes => return Ok(()),
            _ => new_id(),
        };
        claim.move_to(Some(&id)).await;
        summary.saved_at = js_sys::Date::now() as u64;
        let summary = summary.to_bytes();
        database::write(&id, &summary, has_changes.then_some(&contents)).await?;
        let mut home = home.borrow_mut();
        (home.id, home.summary) = (Some(id), summary);
        (home.has_changes, home.copies_at_once) = (false, false);
        Ok(())
    }
}
