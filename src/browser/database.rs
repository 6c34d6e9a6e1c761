//! The stored boards, in IndexedDB. Each has a summary and contents under one id, in two stores, so
//! that a list reads no cells.

use archive::Record;
use js_sys::Uint8Array;
use rexie::{Error, ObjectStore, Rexie, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

const SUMMARIES: &str = "summaries";
const CONTENTS: &str = "contents";

/// The connection closes once the transaction has ended.
async fn begin(mode: TransactionMode) -> Result<Transaction, Error> {
    let builder = Rexie::builder("lifeboard").version(1);
    let builder = builder
        .add_object_store(ObjectStore::new(SUMMARIES))
        .add_object_store(ObjectStore::new(CONTENTS));
    let database = builder.build().await?;
    let transaction = database.transaction(&[SUMMARIES, CONTENTS], mode);
    database.close();
    transaction
}

/// A value of any other type comes out as no bytes, which no reader takes.
fn bytes(value: Option<JsValue>) -> Vec<u8> {
    let array = value.and_then(|value| wasm_bindgen::JsCast::dyn_into::<Uint8Array>(value).ok());
    array.map_or_else(Vec::new, |array| array.to_vec())
}

/// Each board's id and summary.
pub async fn summaries() -> Result<Vec<(String, Vec<u8>)>, Error> {
    let store = begin(TransactionMode::ReadOnly).await?.store(SUMMARIES)?;
    let (ids, summaries) = (
        store.get_all_keys(None, None).await?,
        store.get_all(None, None).await?,
    );
    let ids = ids.iter().map(|id| id.as_string().unwrap_or_default());
    Ok(ids
        .zip(summaries.into_iter().map(Some).map(bytes))
        .collect())
}

pub async fn summary(id: &str) -> Result<Vec<u8>, Error> {
    let store = begin(TransactionMode::ReadOnly).await?.store(SUMMARIES)?;
    store.get(id.into()).await.map(bytes)
}

pub async fn read(id: &str) -> Result<Option<Record>, Error> {
    let transaction = begin(TransactionMode::ReadOnly).await?;
    let summary = transaction.store(SUMMARIES)?.get(id.into()).await?;
    let contents = bytes(transaction.store(CONTENTS)?.get(id.into()).await?);
    Ok(summary.is_some().then(|| Record {
        summary: bytes(summary),
        contents,
    }))
}

/// Both parts are written or neither is.
pub async fn write(id: &str, summary: &[u8], contents: Option<&[u8]>) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    for (store, part) in [(CONTENTS, contents), (SUMMARIES, Some(summary))] {
        if let Some(part) = part {
            transaction
                .store(store)?
                .put(&Uint8Array::from(part), Some(&id.into()))
                .await?;
        }
    }
    transaction.commit().await
}

pub async fn delete(id: &str) -> Result<(), Error> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    for store in [SUMMARIES, CONTENTS] {
        transaction.store(store)?.delete(id.into()).await?;
    }
    transaction.commit().await
}
