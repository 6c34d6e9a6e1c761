//! The part of a link after the `#`.
//!
//! Share writes `v1.` and then a zlib stream in base64url. The stream's checksum comes last, so a
//! link that is cut short anywhere is known to be. People write `rle=…` or `apgcode=…`.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use life::format::{self, ReadError, Reading};
use life::pattern::Builder;
use life::{About, Board, Document, Generation, Pattern, Point, Rect, Rule, next_generation};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::Outlook;

const PREFIX: &str = "v1.";

/// The longest link that Share makes. Browsers take more, but mail and chat programs do not.
pub const MAX_LENGTH: usize = 32_000;

/// Deflate packs at most about 1,000 to 1, so no link that Share makes comes near this.
const MAX_UNPACKED: usize = 1 << 25;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("the board is too large for a link, which holds at most {MAX_LENGTH} characters")]
    TooLarge,
    #[error("it has been cut short or changed. Ask for the whole link again")]
    CutShort,
    #[error("it was made by a later release of Lifeboard")]
    Later,
    #[error("its cells are not the object that its apgcode names. It may have been cut short")]
    NotItsObject,
    #[error(transparent)]
    Pattern(#[from] ReadError),
    #[error(transparent)]
    Rule(#[from] life::rule::RuleError),
}

pub struct Opened {
    pub reading: Reading,
    /// Links that are written by hand have none.
    pub outlook: Option<Outlook>,
}

#[derive(Serialize, Deserialize)]
struct Payload {
    name: String,
    rule: Rule,
    generation: Generation,
    outlook: Outlook,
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

/// The shorter of the two ways to hold the cells.
pub fn write(board: &Board, name: &str, outlook: Outlook) -> Result<String, LinkError> {
    let fragment = |cells| {
        let payload = Payload {
            name: name.to_owned(),
            rule: board.rule.clone(),
            generation: board.generation,
            outlook,
            cells,
        };
        let bytes = postcard::to_allocvec(&payload)
            .ok()
            .filter(|bytes| bytes.len() <= 40 * MAX_LENGTH)?;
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

pub fn read(fragment: &str) -> Result<Opened, LinkError> {
    match fragment.strip_prefix('v').map(|rest| rest.split_once('.')) {
        None => handwritten(fragment),
        Some(Some(("1", text))) => shared(text).ok_or(LinkError::CutShort),
        Some(Some(_)) => Err(LinkError::Later),
        Some(None) => Err(LinkError::CutShort),
    }
}

fn shared(text: &str) -> Option<Opened> {
    // A link at the end of a sentence often brings the punctuation along.
    let packed = URL_SAFE_NO_PAD
        .decode(text.trim_end_matches(['.', ',', ')', '!', '?', ';']))
        .ok()?;
    let mut bytes = Vec::new();
    let length = ZlibDecoder::new(&packed[..])
        .take(MAX_UNPACKED as u64)
        .read_to_end(&mut bytes)
        .ok()?;
    let Payload {
        name,
        rule,
        generation,
        outlook,
        cells,
    } = postcard::from_bytes(&bytes)
        .ok()
        .filter(|_| length < MAX_UNPACKED)?;
    let board = Some(Board {
        pattern: cells.into_pattern()?,
        rule,
        generation,
    })
    .filter(Board::is_sound)?;
    let document = Document {
        board,
        about: About {
            name,
            ..About::default()
        },
    };
    Some(Opened {
        reading: Reading {
            document,
            warnings: Vec::new(),
        },
        outlook: Some(outlook),
    })
}

/// Fields parted by `&`. The cells' field may go without its name.
fn handwritten(fragment: &str) -> Result<Opened, LinkError> {
    let (mut cells, mut rule, mut name) = (String::new(), None, None);
    for field in fragment.split('&') {
        let field = percent_decode_str(field).decode_utf8_lossy();
        match field.split_once('=') {
            Some(("rule", value)) => rule = Some(value.parse::<Rule>()?),
            Some(("name", value)) => name = Some(value.to_owned()),
            Some(("rle" | "apgcode", value)) => cells = value.to_owned(),
            _ if cells.is_empty() => cells = field.into_owned(),
            _ => return Err(LinkError::CutShort),
        }
    }
    let is_apgcode = cells.starts_with('x') && cells.contains('_') && !cells.contains('=');
    let text = match rule {
        _ if !is_apgcode && !cells.contains('!') => return Err(LinkError::CutShort),
        Some(rule) if is_apgcode => format!("{cells}/{rule}"),
        _ if is_apgcode => cells,
        Some(rule) if cells.contains('=') => format!("#r {rule}\n{cells}"),
        None if cells.contains('=') => cells,
        rule => format!("x = 0, y = 0, rule = {}\n{cells}", rule.unwrap_or_default()),
    };
    let mut reading = format::read(text.as_bytes(), &mut |_| {})?;
    if is_apgcode && !is_as_claimed(&text, &reading.document.board) {
        return Err(LinkError::NotItsObject);
    }
    if let Some(name) = name {
        reading.document.about.name = name;
    }
    Ok(Opened {
        reading,
        outlook: None,
    })
}

/// An apgcode has no end mark, but begins with its population or period.
fn is_as_claimed(apgcode: &str, board: &Board) -> bool {
    /// A longer period would take too long to try.
    const LONGEST_TRIED: u32 = 2000;
    let shape = |board: &Board| Some(board.pattern.shifted(-board.pattern.bounds()?.top_left()));
    let number = apgcode
        .split('_')
        .next()
        .and_then(|prefix| prefix.get(2..)?.parse::<u32>().ok());
    match number {
        Some(population) if apgcode.starts_with("xs") => board.population() == population.into(),
        Some(period @ ..=LONGEST_TRIED) => {
            let most_cells = 1000.0 + 20.0 * board.pattern.root().weight();
            let step = |board: Board, _| {
                Some(next_generation(&board))
                    .filter(|next| next.pattern.root().weight() < most_cells)
            };
            (0..period)
                .try_fold(board.clone(), step)
                .is_some_and(|later| shape(&later) == shape(board))
        }
        _ => true,
    }
}
