//! People write `rle=…` or `apgcode=…`. Such a link has no checksum, so the pattern itself has to
//! show that it is whole.

use life::format::{self, Choice, Tables};
use life::{Board, next_generation};

use super::{LinkError, Opened, options};

/// Fields parted by `&`. The cells' field may go without its name. The fields that are about
/// neither the cells nor their rule are handed back.
pub(super) fn read(fragment: &str, tables: Tables) -> Result<(Opened, Vec<String>), LinkError> {
    let (mut cells, mut rule, mut others) = (String::new(), None, Vec::new());
    for field in options::fields(fragment) {
        match field.split_once('=') {
            Some(("rule", value)) => rule = Some(tables.rule(value)?),
            Some(("rle" | "apgcode", value)) => cells = value.to_owned(),
            _ if cells.is_empty() && !options::is_like_one(&field) => cells = field,
            _ => others.push(field),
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
    let reading = format::read_with(text.as_bytes(), Choice::default(), tables, &mut |_| {})?;
    if is_apgcode && !is_as_claimed(&text, &reading.document.board) {
        return Err(LinkError::NotItsObject);
    }
    let (figure, view) = (reading.directions.into(), None);
    Ok((
        Opened {
            reading,
            view,
            figure,
        },
        others,
    ))
}

/// An apgcode has no end mark, but begins with its population or period.
fn is_as_claimed(apgcode: &str, board: &Board) -> bool {
    /// A longer period would take too long to try.
    const LONGEST_TRIED: u32 = 2000;
    let number = apgcode
        .split('_')
        .next()
        .and_then(|prefix| prefix.get(2..)?.parse::<u32>().ok());
    match number {
        Some(population) if apgcode.starts_with("xs") => board.population() == population.into(),
        Some(period @ 1..=LONGEST_TRIED) => {
            own_period(board, period).is_some_and(|own| period % own == 0)
        }
        _ => true,
    }
}

/// After how many generations the board first has its shape again, if that is within `most`.
fn own_period(board: &Board, most: u32) -> Option<u32> {
    let shape = |board: &Board| Some(board.pattern.shifted(-board.pattern.bounds()?.top_left()));
    let (first, most_cells) = (shape(board)?, 1000.0 + 20.0 * board.pattern.root().weight());
    let mut later = board.clone();
    for period in 1..=most {
        later = Some(next_generation(&later))
            .filter(|next| next.pattern.root().weight() < most_cells)?;
        let is_in_phase = !board.rule.flashes() || period % 2 == 0;
        if shape(&later)? == first && is_in_phase {
            return Some(period);
        }
    }
    None
}
