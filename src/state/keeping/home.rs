//! The record that a board is stored in, and whether this tab may write to it.
//!
//! A tab holds a Web Lock on the record of the board that it shows. If it cannot have the lock, or
//! the record is no longer as it last saw it, it works on a copy in a new record. So no tab
//! overwrites another's work, nor a record that it could not read.

use std::cell::RefCell;
use std::rc::Rc;

use archive::{Outlook, Parting, Record, Stroke, Summary};
use life::Generation;
use simulation::protocol::Stored;

use super::claim::Claim;
use crate::browser::{database, random_seed};

/// Session storage holds about five million characters in all.
const MOST_PARTING_BYTES: usize = 4 << 20;

#[derive(Clone, Default)]
pub struct Home {
    /// `None` until the board is first stored.
    pub id: Option<String>,
    tenure: Tenure,
    /// The record's summary, as this tab last read or wrote it.
    summary: Vec<u8>,
    /// As in [`Parting`]. It is ahead of `id` and `summary` while a write is under way.
    latest: Option<(String, u64)>,
    /// The latest that the simulation has handed over, and whether the record lacks them.
    pub contents: Rc<Vec<u8>>,
    generation: Generation,
    has_changes: bool,
    /// As the board was last shown.
    pub name: String,
    pub outlook: Outlook,
}

/// When a board leaves its record for a new one, if not only because another tab is in the way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tenure {
    #[default]
    Own,
    /// At once if another tab has the record, and not only at the first change.
    Opened,
    /// As `Opened`, and also at the first change. The record is an earlier board's, which is just the
    /// same.
    Borrowed,
}

pub fn new_id() -> String {
    format!("{:016x}", random_seed())
}

impl Home {
    pub fn of(id: String, record: Record, summary: Summary, tenure: Tenure) -> Self {
        Self {
            id: Some(id.clone()),
            tenure,
            summary: record.summary,
            latest: Some((id, summary.saved_at)),
            contents: record.contents.into(),
            generation: summary.generation,
            has_changes: false,
            name: summary.name,
            outlook: summary.outlook,
        }
    }

    pub fn set_contents(&mut self, contents: Vec<u8>, generation: Generation) {
        if contents != *self.contents {
            (self.contents, self.generation, self.has_changes) =
                (contents.into(), generation, true);
        }
    }

    /// From now on, changes go to the record that the board is in.
    pub fn adopt(&mut self) {
        self.tenure = Tenure::Own;
    }

    /// Unless they may yet be needed for a copy.
    pub fn drop_written_contents(&mut self) {
        if !self.has_changes && self.tenure == Tenure::Own {
            self.contents = Rc::default();
        }
    }

    /// `None` if there is nothing for the tab's next page to take up. `shown` is on screen, and
    /// `stroke` was the last change to it.
    pub fn parting(&self, shown: Generation, stroke: Option<Stroke>) -> Option<Parting> {
        let has_contents = self.has_changes && self.contents.len() <= MOST_PARTING_BYTES;
        let is_too_large = self.has_changes && !has_contents;
        let is_staying = self.latest.as_ref().map(|(id, _)| id) == self.id.as_ref();
        let stroke = stroke.filter(|_| shown == self.generation && !is_too_large);
        (has_contents || stroke.is_some() || self.latest.is_some()).then(|| Parting {
            record: self.latest.clone(),
            is_borrowed: is_staying && self.tenure == Tenure::Borrowed,
            name: self.name.clone(),
            outlook: self.outlook,
            contents: if has_contents {
                self.contents.to_vec()
            } else {
                Vec::new()
            },
            reached: (shown > self.generation || is_too_large).then_some(shown),
            stroke,
        })
    }

    /// `None` if the parting has no cells of its own, and another tab has changed its record since.
    pub async fn resumed(parting: Parting) -> Option<Self> {
        let was_stored = parting.record.is_some();
        let tenure = if parting.is_borrowed {
            Tenure::Borrowed
        } else {
            Tenure::Own
        };
        let unchanged = async {
            let (id, saved_at) = parting.record?;
            let record = database::read(&id).await.ok()??;
            let summary = Summary::from_bytes(&record.summary).ok()?;
            (summary.saved_at <= saved_at).then(|| Self::of(id, record, summary, tenure))
        };
        let mut home = unchanged.await.unwrap_or_default();
        (home.name, home.outlook) = (parting.name, parting.outlook);
        if !parting.contents.is_empty() {
            (home.contents, home.has_changes) = (parting.contents.into(), true);
        }
        Some(home).filter(|home| !was_stored || !home.contents.is_empty())
    }

    /// Brings the record up to date, and changes only what concerns the record.
    pub async fn store(
        home: &RefCell<Self>,
        stored: Stored,
        claim: &Claim,
    ) -> Result<(), rexie::Error> {
        let mut now = home.borrow().clone();
        let mut summary = Summary {
            name: now.name.clone(),
            saved_at: 0,
            outlook: now.outlook,
            generation: stored.generation,
            population: stored.population,
            thumbnail: stored.thumbnail,
        };
        let (is_new, tenure_before) = (now.id.is_none(), now.tenure);
        if is_new && stored.is_blank {
            claim.release();
            return Ok(());
        }
        if is_new && let Some((id, bytes)) = claim_twin(&summary, &now.contents, claim).await? {
            (now.id, now.summary) = (Some(id), bytes);
            (now.tenure, now.has_changes) = (Tenure::Borrowed, false);
            // The page may be left before the write ends.
            let mut home = home.borrow_mut();
            (home.id, home.summary, home.tenure) =
                (now.id.clone(), now.summary.clone(), now.tenure);
        }

        let is_locked = claim.move_to(now.id.as_deref()).await;
        let has_changes = now.has_changes || (now.tenure != Tenure::Own && !is_locked);
        let earlier = Summary::from_bytes(&now.summary).unwrap_or_default();
        summary.saved_at = earlier.saved_at;
        // A twin is stamped anew, so that the next visit finds it as the latest board.
        if has_changes || is_new || summary != earlier {
            let may_write = is_locked && !(has_changes && now.tenure == Tenure::Borrowed);
            let id = match &now.id {
                Some(id) if may_write && database::summary(id).await? == now.summary => {
                    Some(id.clone())
                }
                _ => has_changes.then(new_id),
            };
            if let Some(id) = id {
                claim.move_to(Some(&id)).await;
                summary.saved_at = js_sys::Date::now() as u64;
                home.borrow_mut().latest = Some((id.clone(), summary.saved_at));
                now.summary = summary.to_bytes();
                database::write(&id, &now.summary, has_changes.then_some(&now.contents[..]))
                    .await?;
                now.id = Some(id);
                if has_changes || now.tenure == Tenure::Opened {
                    now.tenure = Tenure::Own;
                }
            }
        }
        let mut home = home.borrow_mut();
        home.latest = now.id.clone().map(|id| (id, summary.saved_at));
        (home.id, home.summary) = (now.id, now.summary);
        // Otherwise the record may have been adopted meanwhile.
        if now.tenure != tenure_before {
            home.tenure = now.tenure;
        }
        home.has_changes &= !Rc::ptr_eq(&home.contents, &now.contents);
        Ok(())
    }
}

/// Locks a record that has the same name and contents and is open in no other tab, and gives its id
/// and summary.
async fn claim_twin(
    summary: &Summary,
    contents: &[u8],
    claim: &Claim,
) -> Result<Option<(String, Vec<u8>)>, rexie::Error> {
    for (id, bytes) in database::summaries().await? {
        if Summary::from_bytes(&bytes)
            .is_ok_and(|other| other.name == summary.name && other.thumbnail == summary.thumbnail)
            && claim.move_to(Some(&id)).await
            && let Some(record) = database::read(&id).await?
            && record.contents == contents
        {
            return Ok(Some((id, record.summary)));
        }
    }
    Ok(None)
}
