//! Golly's `.rule` files: a name, and then sections that each start with an `@` line.
//!
//! ```text
//! @RULE Spread
//! @TABLE
//! n_states:2
//! neighborhood:vonNeumann
//! symmetries:rotate4
//! 0,1,0,0,0,1
//! @COLORS
//! 1 255 128 0
//! ```
//!
//! A `@TABLE` is read as [`transitions`], which [`compile`] turns into a tree. A `@TREE` is
//! [`listed`] node by node. [`Tables`] finds the file that a rule's name stands for.

mod built_in;
mod compile;
mod fault;
mod finding;
mod icons;
mod listed;
mod looks;
mod nodes;
mod shapes;
mod states;
mod transitions;

pub use fault::TableFault;
pub use finding::{FindFile, Tables};
pub use icons::Icons;

use super::detect::ends_at_line_start;
use super::source::{error_at, lines, offset, split_line, tagged};
use super::{ReadError, ReadFault, excerpt};
use crate::Rule;
use crate::rule::Tree;

/// The most text in a rule file: 4 MB.
const MAX_TABLE_BYTES: usize = 4 << 20;

/// The most transitions in a table, once its bound variables and its symmetries are written out.
const MAX_TRANSITIONS: usize = 500_000;

const LONGEST_NAME: usize = 200;

/// A fault, with the slice of the text at which it lies.
type Misread<'a> = (&'a str, TableFault);

/// The rule of a file that starts with `@RULE`, on the unbounded plane. `file` is a slice of
/// `text`, whose lines a refusal counts. Any further rule file in it is left out.
fn read(text: &str, file: &str) -> Result<Rule, ReadError> {
    let file = &file[..starts(file).nth(1).unwrap_or(file.len())];
    let tree = read_tree(file.trim()).map_err(|(place, fault)| {
        let name = excerpt(name_in(file).unwrap_or_default());
        error_at(text, place, ReadFault::Table(name.into(), Box::new(fault)))
    })?;
    Ok(Rule::of_tree(tree))
}

fn read_tree(file: &str) -> Result<Tree, Misread<'_>> {
    let is_unfit = |it: char| it.is_whitespace() || it.is_control() || ":,=/[`".contains(it);
    let name = name_in(file)
        .filter(|name| (1..=LONGEST_NAME).contains(&name.len()))
        .filter(|name| !name.contains(is_unfit))
        .ok_or((file, TableFault::Name))?;
    if file.len() > MAX_TABLE_BYTES {
        return Err((file, TableFault::TooLong));
    }
    let nodes = sections(file).find_map(|(title, body)| match title {
        "@TABLE" => Some(
            transitions::read(title, body)
                .and_then(|table| compile::compile(&table).map_err(|fault| (title, fault))),
        ),
        "@TREE" => Some(listed::read(title, body)),
        _ => None,
    });
    let nodes = nodes.ok_or((file, TableFault::NoTransitions))??;
    let looks = looks::read(file, nodes.states());
    Ok(nodes.into_tree(
        name,
        &(Vec::from_iter(lines(file)).join("\n") + "\n"),
        looks,
    ))
}

/// The name on the first line of a rule file.
fn name_in(file: &str) -> Option<&str> {
    let name = tagged(split_line(file.trim_start()).0, "@RULE")?;
    Some(name.split_whitespace().next().unwrap_or_default())
}

/// The word that opens each section, with the lines below it.
fn sections(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut titles = (lines(file).filter(|line| line.starts_with('@'))).peekable();
    std::iter::from_fn(move || {
        let line = titles.next()?;
        let end = titles.peek().map_or(file.len(), |next| offset(file, next));
        let body = split_line(&file[offset(file, line)..end]).1;
        Some((line.split_whitespace().next()?, body))
    })
}

/// The first section with this title, as later ones are skipped.
fn section<'a>(file: &'a str, wanted: &str) -> Option<&'a str> {
    sections(file).find_map(|(title, body)| (title == wanted).then_some(body))
}

/// The lines that say something, trimmed and without their comments.
fn statements(body: &str) -> impl Iterator<Item = &str> {
    let uncommented = lines(body).filter_map(|line| line.split('#').next());
    uncommented.map(str::trim).filter(|line| !line.is_empty())
}

/// The text up to its first rule file.
pub(super) fn before_tables(text: &str) -> &str {
    &text[..starts(text).next().unwrap_or(text.len())]
}

/// Where each rule file within a text starts: on a line of its own, or right after an RLE's `!`.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    memchr::memmem::find_iter(text.as_bytes(), "@RULE").filter(|&at| {
        let before = &text[..at];
        (ends_at_line_start(before) || before.ends_with('!') || before.ends_with("[code]"))
            && !text[at + "@RULE".len()..].starts_with(|it: char| !it.is_whitespace())
    })
}

/// The rule file of this name within a text. It ends with the code block that it is in, if any.
fn embedded<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut starts = starts(text);
    let is_named = |file: &str| name_in(&file[..file.floor_char_boundary(1000)]) == Some(name);
    let start = starts.find(|&at| is_named(&text[at..]))?;
    let mut file = &text[start..starts.next().unwrap_or(text.len())];
    for (opening, closing) in [("[code]", "[/code]"), ("```", "```")] {
        if text[..start].contains(opening) {
            file = file.split(closing).next()?;
        }
    }
    Some(file)
}
