//! The way from a file's bytes to a [`Reading`].

use super::about::Notes;
use super::detect::{self, Syntax};
use super::rule_line::{find_rule, mentioned_rule};
use super::source::{Source, lines, split_line};
use super::{
    Alternative, Choice, Directions, Placement, ReadError, ReadFault, Reading, Tables, excerpt,
};
use super::{
    apgcode, bundle, json, lif, list, macrocell, mcell, pbm, picture, rle, script, table, unpack,
    unzip,
};
use crate::{Board, Document, Rect};

/// Reads RLE, macrocell, Life 1.05, Life 1.06, MCell, an apgcode, a picture or a list of cells,
/// gzipped, in a zip or neither, alone or within other text. `progress` is given a rising fraction
/// as a large file is worked through.
///
/// ```
/// use life::{Pattern, format};
///
/// let post = "Found one! [code]x = 3, y = 3, rule = 23/36\nbo$2bo$3o![/code]";
/// let board = format::read(post.as_bytes(), &mut |_| {})?.document.board;
/// assert_eq!(board.pattern, Pattern::from_picture(".O. ..O OOO"));
/// assert_eq!(board.rule.to_string(), "B36/S23");
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn read(bytes: &[u8], progress: &mut dyn FnMut(f32)) -> Result<Reading, ReadError> {
    read_as(bytes, Choice::default(), progress)
}

/// [`read`], with a choice for a file that is ambiguous. Each of a refusal's
/// [alternatives](ReadError::alternatives) has been tried, so its choice is sure to give a board.
///
/// ```
/// use life::format;
///
/// let file = b"o*o\noo*\n***";
/// let error = format::read(file, &mut |_| {}).unwrap_err();
/// let stars = &error.alternatives()[0];
/// assert_eq!(stars.label, "“*” is living");
/// let board = format::read_as(file, stars.choice, &mut |_| {})?.document.board;
/// assert_eq!(board.population().to_string(), "5");
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn read_as(
    bytes: &[u8],
    choice: Choice,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    read_with(bytes, choice, Tables::default(), progress)
}

/// [`read_as`], with more places to look for the rule table that a file names.
///
/// ```
/// use life::format::{self, Choice, Tables};
///
/// let table = "@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none";
/// let own = |name: &str| (name == "Still.rule").then(|| table.into());
/// let (tables, file) = (Tables { own: &own, ..Tables::default() }, b"x=2,y=1,rule=Still\nAB!");
/// let reading = format::read_with(file, Choice::default(), tables, &mut |_| {})?;
/// assert_eq!(reading.document.board.rule.states(), 3);
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn read_with(
    bytes: &[u8],
    choice: Choice,
    tables: Tables,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    if unzip::is_zip(bytes) {
        return bundle::read(bytes, choice, tables, progress, read_unpacked);
    }
    read_unpacked(&unpack::gunzip(bytes, progress)?, choice, tables, progress)
}

fn read_unpacked(
    bytes: &[u8],
    choice: Choice,
    tables: Tables,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    let text = unpack::decode(bytes)?;
    if let Some(name) = split_line(text.trim_start()).0.strip_prefix("@RULE") {
        return Err(ReadFault::RuleTable(excerpt(name.trim())).into());
    }
    read_text(&text, choice, tables, progress)
        .map_err(|error| with_tried_alternatives(&text, tables, error))
}

/// Drops the alternatives that lead to a refusal, and multiplies out those that lead to another
/// question. If none is left, the error is why the first one failed.
fn with_tried_alternatives(text: &str, tables: Tables, mut error: ReadError) -> ReadError {
    let ReadFault::Ambiguous { alternatives, .. } = &mut error.fault else {
        return error;
    };
    let mut failure = None;
    for alternative in std::mem::take(alternatives) {
        let Err(next) = read_text(text, alternative.choice, tables, &mut |_| {}) else {
            alternatives.push(alternative);
            continue;
        };
        let next = with_tried_alternatives(text, tables, next);
        alternatives.extend(next.alternatives().iter().map(|further| Alternative {
            label: format!("{}; {}", alternative.label, further.label),
            choice: further.choice,
        }));
        failure.get_or_insert(next);
    }
    let is_hopeless = alternatives.is_empty();
    failure.filter(|_| is_hopeless).unwrap_or(error)
}

fn read_text(
    text: &str,
    choice: Choice,
    tables: Tables,
    progress: &mut dyn FnMut(f32),
) -> Result<Reading, ReadError> {
    let source = &mut Source::new(text, choice, tables, progress);
    let Some(found) = detect::find_pattern(text) else {
        let filled = || lines(text).filter(|line| !line.trim().is_empty());
        let line = filled().find(|line| !line.starts_with(['#', '!']));
        return Err(source.error(
            line.or(filled().next()).unwrap_or(text),
            ReadFault::NoPattern,
        ));
    };
    let (mut notes, piece) = (Notes::default(), table::before_tables(found.pattern));
    let with_rule = |pattern, source: &mut Source| {
        let rule = find_rule(source, piece)?;
        Ok(Board {
            pattern,
            rule,
            generation: 0,
        })
    };
    let board = match found.syntax {
        Syntax::Rle => rle::read(source, &mut notes, found.above, piece),
        Syntax::Macrocell => macrocell::read(source, &mut notes, piece),
        Syntax::Life105 => lif::read_blocks(source, &mut notes, piece),
        Syntax::Life106 => lif::read_list(source, &mut notes, piece),
        Syntax::MCell => mcell::read(source, &mut notes, piece),
        Syntax::Apgcode => apgcode::read(source, piece),
        Syntax::Json => json::read(source, &mut notes, piece),
        Syntax::Pbm => with_rule(pbm::read(source, &mut notes, piece)?, source),
        Syntax::List => with_rule(list::read(source, &mut notes, piece)?, source),
        Syntax::Picture(alphabet) => {
            with_rule(picture::read(source, &mut notes, piece, alphabet)?, source)
        }
    }?;
    board.rule.check_grid().map_err(ReadFault::from)?;
    if !source.names_rule
        && let Some(rule) = mentioned_rule(text)
    {
        notes.warn(format!(
            "The text mentions {rule}, but not where a rule belongs, so that rule was not set."
        ));
    }
    let placement = notes.placement;
    let cells = board.pattern.bounds().unwrap_or_default();
    let frame = match placement {
        Placement::Framed(frame) => frame,
        _ => notes.stated_frame.unwrap_or(cells),
    };
    let (mut about, mut warnings) = notes.finish();
    warnings.extend(script::adopt_labels(&mut about, frame.top_left()));
    let mut reading = Reading {
        directions: Directions::read(&about.comments, frame, cells),
        document: Document { board, about },
        warnings,
        names_rule: source.names_rule,
        names_grid: source.names_grid,
        placement,
    };
    fit_to_grid(&mut reading)?;
    Ok(reading)
}

fn fit_to_grid(reading: &mut Reading) -> Result<(), ReadFault> {
    let Some(bounds) = reading.document.board.pattern.bounds() else {
        return Ok(());
    };
    if !Rect::PLANE.encloses(bounds) {
        return Err(ReadFault::TooFar);
    }
    let grid = reading.document.board.rule.grid();
    if grid.is_bounded() && reading.placement != Placement::Plain {
        reading.move_into(grid);
    }
    let pattern = &mut reading.document.board.pattern;
    if !pattern.is_within(grid.area()) {
        let kept = pattern.inside(grid.area());
        let dropped = pattern.population() - kept.population();
        *pattern = kept;
        reading.warnings.push(format!(
            "Cells that lie outside the grid :{grid} were dropped: {dropped} of them."
        ));
    }
    Ok(())
}
