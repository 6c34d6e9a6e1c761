//! Makes the pattern library from the Life Lexicon, as Golly's help has it.
//!
//! The Lexicon gives each pattern's name and cells, and often who found it and when. All else
//! comes from `life::analysis`.

mod credit;
mod illustrations;
mod pages;

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use life::analysis::{Behaviour, Entry, Kind, Library, identify};
use life::format::{self, Format};
use life::{Board, Document, Pattern};
use rayon::prelude::*;

pub use pages::{Diagram, diagrams};

/// Where Debian's `golly` package puts the Lexicon.
pub const DEBIAN_FOLDER: &str = "/usr/share/golly/Help/Lexicon";

/// The text of the data file.
pub fn data_file(folder: &Path) -> Result<String> {
    let mut named = HashSet::new();
    let mut text = format!(
        "# {}\n# This file is under the same licence: https://creativecommons.org/licenses/by-sa/3.0/\n\
         # Made by `cargo run --package lexicon`, which adds the other fields.\n# {}\n",
        Library::CREDIT,
        Entry::HEADING,
    );
    let entries: Result<Vec<_>> = diagrams(folder)?.par_iter().map(entry).collect();
    for mut entry in entries? {
        if let Some(apgcode) = &entry.apgcode {
            entry.gives_name = entry.gives_name && named.insert(apgcode.clone());
        }
        text += &format!("{entry}\n");
    }
    Ok(text)
}

fn entry(diagram: &Diagram) -> Result<Entry> {
    let board = Board {
        pattern: Pattern::from_picture(&diagram.picture),
        ..Board::default()
    };
    let mut identity = identify(&board, &Library::default(), &mut |_| {})?;
    let is_transient = identity.lifespan.is_some() && !illustrations::is_shape(&diagram.name());
    if is_transient {
        (identity.behaviour, identity.lifespan) = (Behaviour::default(), None);
    }
    // A gun is known by the period of its stream, though some part of it may take several of those.
    if let (Kind::Gun, Some(whole)) = (identity.behaviour.kind, &mut identity.behaviour.period) {
        let stated = diagram.stated_period();
        *whole = stated
            .filter(|&it| whole.is_multiple_of(it))
            .unwrap_or(*whole);
    }
    let document = Document {
        board,
        ..Document::default()
    };
    let rle = format::write(&document, Format::Rle)?;
    let body = rle.lines().filter(|line| !line.starts_with(['#', 'x']));
    Ok(Entry {
        name: diagram.name(),
        gives_name: diagram.number == 1 && !is_transient && !illustrations::is_idea(&diagram.term),
        discoverer: diagram.credit.discoverer.clone(),
        year: diagram.credit.year,
        behaviour: identity.behaviour,
        lifespan: identity.lifespan,
        population: identity.population,
        apgcode: identity.apgcode,
        cells: body.collect::<String>().replace('!', ""),
    })
}
