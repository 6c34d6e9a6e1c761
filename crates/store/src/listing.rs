//! The list of boards, and what can be done to one of them.

use archive::{Deleted, Summary, Trash};

use crate::records::{Records, Table, Transaction};
use crate::request::{Context, Listing, Opened, Reply, Trouble};

pub async fn list(records: &Records<'_, impl Transaction>) -> Result<Reply, Trouble> {
    let trash = records.trash().await?;
    Ok(Reply::Listed(Listing {
        boards: records.list().await?,
        last_deleted: trash.0.last().map(|deleted| name_of(&deleted.summary)),
    }))
}

pub async fn open(
    records: &Records<'_, impl Transaction>,
    ids: Vec<String>,
) -> Result<Reply, Trouble> {
    for id in ids {
        let record = match records.read(&id).await {
            Err(Trouble::Gone) => continue,
            record => record?,
        };
        return Ok(Reply::Opened(Some(Opened {
            id,
            summary: Summary::from_bytes(&record.summary)?,
            contents: record.contents,
        })));
    }
    Ok(Reply::Opened(None))
}

pub async fn open_latest(records: &Records<'_, impl Transaction>) -> Result<Reply, Trouble> {
    let boards = records.list().await?.into_iter();
    let readable = boards.filter(|board| board.summary.is_ok());
    open(records, readable.take(1).map(|board| board.id).collect()).await
}

pub async fn rename(
    records: &Records<'_, impl Transaction>,
    id: String,
    name: String,
    context: &Context,
) -> Result<Reply, Trouble> {
    refuse_if_in_use(&id, context)?;
    let mut summary = Summary::from_bytes(&records.summary(&id).await?)?;
    summary.name.clone_from(&name);
    records.write(&id, &summary.to_bytes(), None).await?;
    Ok(Reply::Renamed { id, name })
}

pub async fn duplicate(
    records: &Records<'_, impl Transaction>,
    id: &str,
    context: &Context,
) -> Result<Reply, Trouble> {
    let record = records.read(id).await?;
    let mut summary = Summary::from_bytes(&record.summary)?;
    summary.name = format!("{} (copy)", summary.title());
    // The copy has not been on screen, so a new visit must not take it for the latest board.
    summary.saved_at = summary.saved_at.saturating_sub(1);
    let contents = Some(&record.contents[..]);
    (records.write(&context.new_id, &summary.to_bytes(), contents)).await?;
    Ok(Reply::Duplicated)
}

pub async fn delete(
    records: &Records<'_, impl Transaction>,
    id: String,
    is_final: bool,
    context: &Context,
) -> Result<Reply, Trouble> {
    refuse_if_in_use(&id, context)?;
    let summary = records.summary(&id).await?;
    let name = name_of(&summary);
    if is_final {
        records.remove(&id).await?;
    } else {
        let mut trash = records.trash().await?;
        trash.0.push(Deleted {
            id: id.clone(),
            summary,
            deleted_at: context.now,
        });
        records.set_trash(trash).await?;
        records.0.set(Table::Summaries, &id, None).await?;
    }
    Ok(Reply::Deleted { name, is_final })
}

pub async fn undelete(records: &Records<'_, impl Transaction>) -> Result<Reply, Trouble> {
    let mut trash = records.trash().await?;
    let Deleted { id, summary, .. } = trash.0.pop().ok_or(Trouble::Gone)?;
    records.write(&id, &summary, None).await?;
    records.set_trash(trash).await?;
    let name = name_of(&summary);
    Ok(Reply::Undeleted { name })
}

pub async fn empty_trash(
    records: &Records<'_, impl Transaction>,
    before: u64,
) -> Result<Reply, Trouble> {
    let mut kept = records.trash().await?.0;
    let old = Vec::from_iter(kept.extract_if(.., |deleted| deleted.deleted_at < before));
    for deleted in &old {
        records.remove(&deleted.id).await?;
    }
    if !old.is_empty() {
        records.set_trash(Trash(kept)).await?;
    }
    Ok(Reply::Emptied(!old.is_empty()))
}

fn refuse_if_in_use(id: &String, context: &Context) -> Result<(), Trouble> {
    (!context.shown_elsewhere.contains(id)).ok_or(Trouble::InUse)
}

fn name_of(summary: &[u8]) -> String {
    let summary = Summary::from_bytes(summary);
    summary.map_or("the unreadable board".to_owned(), |it| {
        it.title().to_owned()
    })
}
