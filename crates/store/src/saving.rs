//! Which record a board is saved in.
//!
//! A board goes back into its own record only if that is still as this tab last saw it, and a
//! change only if no other tab shows that record. Otherwise the board shares a record that is just
//! the same, or else gets a new one. So no tab overwrites another's work, nor a record that it
//! could not read, and no board is stored twice.

use archive::Summary;

use crate::records::{Records, Transaction};
use crate::request::{Context, Reply, Save, Trouble, Version};

pub async fn save(
    records: &Records<'_, impl Transaction>,
    save: &Save,
    context: &Context,
) -> Result<Reply, Trouble> {
    let may_stay = |earlier: &&Version| {
        !save.is_changed || save.is_owner && !context.shown_elsewhere.contains(&earlier.id)
    };
    let own = match save.earlier.as_ref().filter(may_stay) {
        Some(earlier) => reclaim(records, earlier).await?,
        None => None,
    };
    let (id, last_saved_at, lacks_contents, is_twin) = if let Some((id, last_saved_at)) = own {
        (id, last_saved_at, save.is_changed, false)
    } else {
        let boards = records.list().await?;
        match records
            .twin(&boards, Ok(&save.summary), &save.contents)
            .await?
        {
            Some(twin) => (twin.id.clone(), twin.saved_at(), false, true),
            None => (context.new_id.clone(), 0, true, false),
        }
    };

    // The time must rise with every write, as it is what tells other tabs of one.
    let summary = Summary {
        saved_at: context.now.max(last_saved_at.saturating_add(1)),
        ..save.summary.clone()
    };
    let contents = lacks_contents.then_some(&save.contents[..]);
    records.write(&id, &summary.to_bytes(), contents).await?;
    let version = Version {
        id,
        saved_at: summary.saved_at,
        name: summary.name,
        contents: Some(save.contents.clone()),
    };
    Ok(Reply::Saved { version, is_twin })
}

pub async fn discard(
    records: &Records<'_, impl Transaction>,
    version: &Version,
    context: &Context,
) -> Result<Reply, Trouble> {
    if !context.shown_elsewhere.contains(&version.id) && reclaim(records, version).await?.is_some()
    {
        records.remove(&version.id).await?;
    }
    Ok(Reply::Discarded)
}

/// Gives a record's id and time, if it still holds this version. If it has been deleted since, it
/// is taken out of the trash, and the caller must write it or remove it.
async fn reclaim(
    records: &Records<'_, impl Transaction>,
    version: &Version,
) -> Result<Option<(String, u64)>, Trouble> {
    let id = &version.id;
    let (summary, trash) = match records.summary(id).await {
        Err(Trouble::Gone) => {
            let mut trash = records.trash().await?;
            let Some(at) = trash.0.iter().position(|deleted| deleted.id == *id) else {
                return Ok(None);
            };
            (trash.0.remove(at).summary, Some(trash))
        }
        summary => (summary?, None),
    };
    let summary = match Summary::from_bytes(&summary) {
        Ok(summary) if summary.name == version.name => summary,
        _ => return Ok(None),
    };
    // Another tab that has only looked at the board has changed its time, but not its contents.
    if summary.saved_at != version.saved_at
        && version.contents.as_deref() != Some(&records.contents(id).await?)
    {
        return Ok(None);
    }
    if let Some(trash) = trash {
        records.set_trash(trash).await?;
    }
    Ok(Some((id.clone(), summary.saved_at)))
}
