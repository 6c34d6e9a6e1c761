//! The Web Locks on records.

use std::cell::RefCell;

use crate::browser::locks::{self, Lock};

/// The one record that this tab has locked.
#[derive(Default)]
pub struct Claim(RefCell<Option<(String, Lock)>>);

pub async fn lock(id: &str) -> Option<Lock> {
    locks::take(&format!("lifeboard-board-{id}")).await
}

impl Claim {
    pub fn is_on(&self, id: &str) -> bool {
        self.0.borrow().as_ref().is_some_and(|(held, _)| held == id)
    }

    pub fn release(&self) {
        self.0.take();
    }

    /// Lets go of any other record, and tells whether it has this one.
    pub async fn move_to(&self, id: Option<&str>) -> bool {
        if !id.is_some_and(|id| self.is_on(id)) {
            self.release();
            if let Some(id) = id {
                self.0
                    .replace(lock(id).await.map(|lock| (id.to_owned(), lock)));
            }
        }
        self.0.borrow().is_some()
    }
}
