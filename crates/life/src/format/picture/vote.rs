//! Choosing a picture's alphabet: the one in which the most lines are rows.

use std::cmp::Reverse;

use super::alphabet::{Alphabet, is_often_living, is_plaintext};
use super::block::below_hash_comments;
use super::survey::Survey;
use crate::format::line::uncommented;

/// A picture has a few sets of symbols among its rows. This leaves ample room for those of its prose.
const MOST_TALLIES: usize = 64;

/// An alphabet is made of the symbols of one or two of this many tallies with the most votes.
const LEADERS: usize = 8;

/// The lines that have exactly the same symbols.
#[derive(Default)]
struct Tally {
    lines: Survey,
    votes: usize,
    first_line: usize,
}

/// The alphabet of the picture in the text, if it has one.
pub(in crate::format) fn find_alphabet(text: &str) -> Option<Alphabet> {
    let (mut tallies, lines) = tally(below_hash_comments(text));
    tallies.sort_by_key(|it| Reverse((it.votes, it.first_line)));
    let leaders = || tallies.iter().take(LEADERS);
    let pairs = leaders().flat_map(|a| leaders().map(move |b| (a, b)));
    let ranked = pairs.filter_map(|(a, b)| {
        let mut symbols = [&*a.lines.symbols, &*b.lines.symbols].concat();
        symbols.sort_unstable();
        symbols.dedup();
        let alphabet = Alphabet::of(&symbols)?;
        let is_covered = |it: &&Tally| it.lines.symbols.iter().all(|&symbol| alphabet.has(symbol));
        let rows = Vec::from_iter(tallies.iter().filter(is_covered));
        is_credible(alphabet, &rows, lines).then(|| (rank(alphabet, &rows), alphabet))
    });
    Some(ranked.max_by_key(|&(rank, _)| rank)?.1)
}

/// The tallies, and the number of lines that are neither blank nor comments.
fn tally(text: &str) -> (Vec<Tally>, usize) {
    let (mut lines, mut tallied) = (0, 0);
    let mut tallies: Vec<Tally> = Vec::new();
    let filled = uncommented(text).filter(|line| !line.is_blank());
    for line in filled {
        lines += 1;
        let is_size = line.numbers().is_some() && line.symbols.iter().any(|&it| it > '1');
        if is_size || line.symbols.len() > 2 && !line.symbols.iter().all(|&it| is_plaintext(it)) {
            continue;
        }
        tallied += 1;
        let known = (tallies.iter()).position(|it| it.lines.symbols[..] == line.symbols[..]);
        let tally = if let Some(place) = known {
            &mut tallies[place]
        } else {
            if tallies.len() == MOST_TALLIES {
                tallies.sort_by_key(|it| Reverse(it.votes));
                tallies.pop();
            }
            tallies.push_mut(Tally {
                first_line: lines,
                ..Tally::default()
            })
        };
        tally.lines.add(&line);
        // A size, a banner or an empty comment must not outvote a small picture.
        let may_be_heading = tallied <= 2 && line.may_be_size() || tallied == 1 && line.is_ruled();
        let abstains = may_be_heading || line.text == "#";
        tally.votes += usize::from(!abstains);
    }
    (tallies, lines)
}

/// Whether these lines are better explained as a picture than as stray words and ruled lines.
fn is_credible(alphabet: Alphabet, rows: &[&Tally], lines: usize) -> bool {
    let count: usize = rows.iter().map(|it| it.lines.rows).sum();
    let is_several = count > 1
        && rows
            .iter()
            .any(|it| it.lines.most_marks > 1 || !it.lines.is_solid());
    let is_usual =
        (alphabet.symbols()).all(|it| is_often_living(it) || Some(it) == alphabet.dead());
    let first = &rows[0].lines;
    if alphabet.symbols().count() == 1 {
        return match alphabet.dead() {
            Some(_) => 2 * count > lines,
            None => is_usual || is_several && !first.is_solid(),
        };
    }
    // If no line has both symbols, the lines of one may be a banner. They are rows only if they are
    // laid out as the others are.
    let is_mixed = rows.iter().any(|it| it.lines.symbols.len() > 1);
    let is_alike = |it: &&Tally| {
        let other = &it.lines;
        let is_same_size = other.shape.get().is_some() && other.shape.get() == first.shape.get();
        let is_same_spacing = other.has_separated_marks == first.has_separated_marks;
        other.indent.get().is_some()
            && other.indent.get() == first.indent.get()
            && (is_same_size || is_same_spacing && !alphabet.is_undecided())
    };
    (is_usual || is_several) && (is_mixed || rows.iter().all(is_alike))
}

/// Higher is better. A picture with no living cell is the last resort. Among equals the later one
/// wins, since titles and banners come first.
fn rank(alphabet: Alphabet, rows: &[&Tally]) -> impl Ord + Copy + use<> {
    let living = || alphabet.symbols().filter(|&it| Some(it) != alphabet.dead());
    let is_full = rows[0].lines.is_solid() && rows[0].lines.indent.get() == Some(0);
    let is_zeros = living().eq(['0']) && alphabet.is_on_blanks() && is_full;
    (
        living().count() > 0 && !is_zeros,
        rows.iter().map(|it| it.votes).sum::<usize>(),
        rows.iter().any(|it| it.lines.symbols.len() > 1),
        living().all(is_often_living),
        rows.iter().map(|it| it.first_line).max().unwrap_or(0),
        rows.len(),
    )
}
