//! Share writes `v2.` and then a zlib stream in base64url. The stream's checksum comes last, so a
//! link that is cut short anywhere is known to be.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use life::format::{Reading, Tables};
use life::pattern::Builder;
use life::{About, Board, Document, Generation, Label, Pattern, Point, Rect, Rule};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{LinkError, MAX_LENGTH, Opened};
use crate::version::{append, take};
use crate::{Figure, SavedView};

const PREFIX: &str = "v2.";

/// Deflate packs at most about 1,000 to 1, so no link that Share makes comes near this.
const MAX_UNPACKED: usize = 1 << 25;

#[derive(Serialize, Deserialize)]
struct Payload<View> {
    name: String,
    /// Its spelling, and on further lines the file of a table that is not built in.
    rule: String,
    generation: Generation,
    view: View,
    cells: Cells,
}

#[derive(Serialize, Deserialize)]
enum Cells {
    /// Cells of state 1, row by row, eight to a byte with the first in the lowest bit.
    Bitmap {
        top_left: Point,
        width: u16,
        #[serde(with = "serde_bytes")]
        bits: Vec<u8>,
    },
    Tree(Pattern),
}

impl Cells {
    fn bitmap(pattern: &Pattern) -> Option<Self> {
        let bounds = pattern
            .bounds()
            .filter(|bounds| bounds.width().max(bounds.height()) <= 2048)?;
        let mut bits = vec![0; ((bounds.width() * bounds.height()) as usize).div_ceil(8)];
        for (cell, state) in pattern.cells() {
            let index = ((cell.y - bounds.top) * bounds.width() + cell.x - bounds.left) as usize;
            bits[index / 8] |= (state == 1).then_some(1 << (index % 8))?;
        }
        Some(Self::Bitmap {
            top_left: bounds.top_left(),
            width: bounds.width() as u16,
            bits,
        })
    }

    fn into_pattern(self) -> Option<Pattern> {
        match self {
            Self::Tree(pattern) => Some(pattern),
            Self::Bitmap {
                top_left,
                width,
                bits,
            } => {
                let width = usize::from(width);
                if width == 0
                    || bits.len() > 2048 * width.div_ceil(8)
                    || width > 2048
                    || !Rect::PLANE.contains(top_left)
                {
                    return None;
                }
                let mut builder = Builder::default();
                for index in
                    (0..8 * bits.len()).filter(|index| bits[index / 8] >> (index % 8) & 1 == 1)
                {
                    builder.set_run(
                        top_left + Point::new((index % width) as i128, (index / width) as i128),
                        1,
                        1,
                    );
                }
                Some(builder.build())
            }
        }
    }
}

fn written(rule: &Rule) -> String {
    match rule.tree().and_then(|tree| tree.source()) {
        Some(table) => format!("{rule}\n{table}"),
        None => rule.to_string(),
    }
}

/// The reverse of [`written`].
fn read_rule(text: &str) -> Option<Rule> {
    let (spelling, table) = match text.split_once('\n') {
        Some((spelling, table)) => (spelling, Some(Tables::read(table.as_bytes()).ok()?)),
        None => (text, None),
    };
    let tables = Tables {
        opened: table.as_slice(),
        ..Tables::default()
    };
    tables.rule(spelling).ok()
}

/// The shorter of the two ways to hold the cells. Of the board's text it has the name and, last of
/// all, any labels.
pub fn write(board: &Board, about: &About, view: SavedView) -> Result<String, LinkError> {
    let fragment = |cells| {
        let payload = Payload {
            name: about.name.clone(),
            rule: written(&board.rule),
            generation: board.generation,
            view,
            cells,
        };
        let mut bytes = postcard::to_vec(&payload)
            .ok()
            .filter(|bytes| bytes.len() <= 40 * MAX_LENGTH)?;
        if !about.labels.is_empty() {
            append(&mut bytes, &about.labels);
        }
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&bytes).ok()?;
        Some(PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(encoder.finish().ok()?))
    };
    let forms = Cells::bitmap(&board.pattern)
        .into_iter()
        .chain([Cells::Tree(board.pattern.clone())]);
    let shortest = forms.filter_map(fragment).min_by_key(String::len);
    shortest
        .filter(|fragment| fragment.len() <= MAX_LENGTH)
        .ok_or(LinkError::TooLarge)
}

/// `text` is what follows the prefix, whose version tells the layout of the view.
pub(super) fn read<View: DeserializeOwned + Into<SavedView>>(text: &str) -> Option<Opened> {
    // A link at the end of a sentence often brings the punctuation along.
    let packed = URL_SAFE_NO_PAD
        .decode(text.trim_end_matches(['.', ',', ')', '!', '?', ';']))
        .ok()?;
    let mut bytes = Vec::new();
    let length = ZlibDecoder::new(&packed[..])
        .take(MAX_UNPACKED as u64)
        .read_to_end(&mut bytes)
        .ok()?;
    let (payload, rest) = (take::<Payload<View>>(&bytes).ok()).filter(|_| length < MAX_UNPACKED)?;
    let Payload {
        name,
        rule,
        generation,
        view,
        cells,
    } = payload;
    let labels: Vec<Label> = match rest {
        [] => Vec::new(),
        _ => take(rest).ok()?.0,
    };
    let board = Some(Board {
        pattern: cells.into_pattern()?,
        rule: read_rule(&rule)?,
        generation,
    })
    .filter(|board| board.is_sound() && Label::are_sound(&labels))?;
    let document = Document {
        board,
        about: About {
            name,
            labels,
            ..About::default()
        },
    };
    Some(Opened {
        reading: Reading {
            document,
            names_rule: true,
            names_grid: true,
            ..Reading::default()
        },
        view: Some(view.into()),
        figure: Figure::default(),
    })
}
