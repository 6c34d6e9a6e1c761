//! `cargo run --package lexicon [FOLDER] > assets/library.tsv`

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let folder = (env::args_os().nth(1)).map_or(lexicon::DEBIAN_FOLDER.into(), PathBuf::from);
    Ok(io::stdout().write_all(lexicon::data_file(&folder)?.as_bytes())?)
}
