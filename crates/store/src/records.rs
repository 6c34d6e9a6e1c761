//! The database, and how boards lie in it.

use std::cmp::Reverse;

use archive::{Record, Summary, Trash, Unreadable};

use crate::request::{Listed, Trouble};

/// A board has an entry in each table under one id, so that a list of boards reads no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Summaries,
    Contents,
}

/// Where the [`Trash`] lies among the contents. No board has this id.
const TRASH: &str = "trash";

#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Transaction {
    /// Every id in [`Table::Summaries`], with its entry.
    async fn summaries(&self) -> Result<Vec<(String, Vec<u8>)>, Trouble>;

    async fn get(&self, table: Table, id: &str) -> Result<Option<Vec<u8>>, Trouble>;

    /// `None` removes the entry.
    async fn set(&self, table: Table, id: &str, entry: Option<&[u8]>) -> Result<(), Trouble>;
}

pub(crate) struct Records<'a, T>(pub &'a T);

impl<T: Transaction> Records<'_, T> {
    pub async fn read(&self, id: &str) -> Result<Record, Trouble> {
        Ok(Record {
            summary: self.summary(id).await?,
            contents: self.contents(id).await?,
        })
    }

    pub async fn summary(&self, id: &str) -> Result<Vec<u8>, Trouble> {
        self.0.get(Table::Summaries, id).await?.ok_or(Trouble::Gone)
    }

    /// Contents that are missing come as no bytes, which no reader takes.
    pub async fn contents(&self, id: &str) -> Result<Vec<u8>, Trouble> {
        Ok(self.0.get(Table::Contents, id).await?.unwrap_or_default())
    }

    /// The contents stay as they are if none are given.
    pub async fn write(
        &self,
        id: &str,
        summary: &[u8],
        contents: Option<&[u8]>,
    ) -> Result<(), Trouble> {
        if contents.is_some() {
            self.0.set(Table::Contents, id, contents).await?;
        }
        self.0.set(Table::Summaries, id, Some(summary)).await
    }

    pub async fn remove(&self, id: &str) -> Result<(), Trouble> {
        self.0.set(Table::Summaries, id, None).await?;
        self.0.set(Table::Contents, id, None).await
    }

    pub async fn trash(&self) -> Result<Trash, Trouble> {
        Ok(Trash::from_bytes(&self.contents(TRASH).await?).unwrap_or_default())
    }

    pub async fn set_trash(&self, trash: Trash) -> Result<(), Trouble> {
        let bytes = (!trash.0.is_empty()).then(|| trash.to_bytes());
        self.0.set(Table::Contents, TRASH, bytes.as_deref()).await
    }

    /// Finds the board with the same name and contents as another.
    pub async fn twin<'a>(
        &self,
        boards: &'a [Listed],
        summary: Result<&Summary, &Unreadable>,
        contents: &[u8],
    ) -> Result<Option<&'a Listed>, Trouble> {
        for board in boards {
            // The thumbnail spares reading the contents of boards that cannot be the same.
            let is_alike = match (&board.summary, summary) {
                (Ok(a), Ok(b)) => a.name == b.name && a.thumbnail == b.thumbnail,
                (a, b) => a.is_err() && b.is_err(),
            };
            if is_alike && self.contents(&board.id).await? == contents {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Every board, newest first.
    pub async fn list(&self) -> Result<Vec<Listed>, Trouble> {
        let listed = |(id, bytes): (String, Vec<u8>)| Listed {
            id,
            summary: Summary::from_bytes(&bytes),
        };
        let mut boards = Vec::from_iter(self.0.summaries().await?.into_iter().map(listed));
        boards.sort_unstable_by_key(|board| Reverse(board.saved_at()));
        Ok(boards)
    }
}
