//! Reading macrocell. The tree stays a tree, since a few lines can hold more cells than memory.

use std::iter;

use super::{BLOCK_LEVEL, BLOCK_SIDE, Block, root_origin};
use crate::format::about::Notes;
use crate::format::source::{Source, generation, tagged};
use crate::format::{MAX_CELL_BYTES, ReadError, ReadFault};
use crate::pattern::{Leaf, Node};
use crate::{Board, Generation, Pattern};

/// The node on one line. Its cells are in `block` up to level 3, and in `node` above.
#[derive(Default)]
struct Entry {
    level: u8,
    block: Block,
    node: Node,
}

struct Tree<'a> {
    /// By number. Entry 0 is empty, at every level.
    entries: Vec<Entry>,
    highest_level: u8,
    /// With the line that it is on.
    highest_state: (u64, &'a str),
    bytes_at_start: usize,
    bytes_in_entries: usize,
}

/// A run that Golly has recorded: `#FRAMES count start step`, then `#FRAME index node` for each
/// frame. The file's `#G` is the generation of the last frame.
#[derive(Default)]
struct Timeline {
    frames: usize,
    start: Option<Generation>,
    first_root: Option<usize>,
}

impl Timeline {
    /// `nodes` is the number of entries so far.
    fn read_line(&mut self, line: &str, nodes: usize) -> Result<(), ReadFault> {
        let second = line.split_whitespace().nth(2).unwrap_or("");
        if tagged(line, "#FRAMES").is_some() {
            self.start = Some(generation(second)?);
        } else if tagged(line, "#FRAME").is_some() {
            // Only the first frame opens. The others go unchecked, because for a frame in which
            // all has died, Golly 3.3 sometimes writes a memory address in place of node 0.
            if self.first_root.is_none() {
                let malformed = |_| ReadFault::malformed("a frame such as “#FRAME 0 12”", line);
                let root: usize = second.parse().map_err(malformed)?;
                if root >= nodes {
                    return Err(ReadFault::UndefinedNode(root as u64));
                }
                self.first_root = Some(root);
            }
            self.frames += 1;
        }
        Ok(())
    }
}

/// Reads the lines below `[M2]`.
pub(in crate::format) fn read(
    source: &mut Source,
    notes: &mut Notes,
    text: &str,
) -> Result<Board, ReadError> {
    let mut tree = Tree {
        entries: vec![Entry::default()],
        highest_level: 0,
        highest_state: (0, text),
        bytes_at_start: Node::bytes_in_use(),
        bytes_in_entries: 0,
    };
    let (mut rule, mut start, mut last_node) = (None, 0, text);
    let mut timeline = Timeline::default();
    source.each_line(text, |line| {
        let line = line.trim();
        if line.starts_with("#FRAME") {
            timeline.read_line(line, tree.entries.len())?;
        } else if line.starts_with('#') {
            match (tagged(line, "#R"), tagged(line, "#G")) {
                (Some(spelling), _) => rule = Some(spelling),
                (_, Some(count)) => start = generation(count)?,
                _ => notes.hash_line(line),
            }
        } else if !line.is_empty() {
            last_node = line;
            tree.add(line)?;
        }
        Ok(())
    })?;
    let rule = source.rule(rule)?;
    let (state, line) = tree.highest_state;
    ReadFault::check_state(state, &rule).map_err(|fault| source.error(line, fault))?;
    if let Some(root) = timeline.first_root {
        tree.entries.truncate(root + 1);
        tree.highest_level = 0;
        start = timeline.start.unwrap_or(start);
    }
    if timeline.frames > 1 {
        let frames = timeline.frames;
        notes.warn(format!(
            "The file has {frames} frames, and only the first was opened."
        ));
    }
    Ok(Board {
        pattern: (tree.into_pattern()).map_err(|fault| source.error(last_node, fault))?,
        rule,
        generation: start,
    })
}

impl<'a> Tree<'a> {
    /// Not inlined, so that a browser can optimise it between calls.
    #[inline(never)]
    fn add(&mut self, line: &'a str) -> Result<(), ReadFault> {
        let entry = if line.starts_with(['.', '*', '$']) {
            picture(line)?
        } else {
            self.join(line)?
        };
        // Twice, for the room that a growing vector keeps.
        self.bytes_in_entries += 2 * (size_of::<Entry>() + size_of_val(&entry.block.0[..]));
        if self.bytes_in_entries + Node::bytes_in_use() - self.bytes_at_start > MAX_CELL_BYTES {
            return Err(ReadFault::TooMuchMemory);
        }
        self.highest_level = self.highest_level.max(entry.level);
        self.entries.push(entry);
        Ok(())
    }

    /// Reads `level nw ne sw se`.
    fn join(&mut self, line: &'a str) -> Result<Entry, ReadFault> {
        let Some([level @ 1..=u64::MAX, numbers @ ..]) = five_numbers(line) else {
            return Err(ReadFault::malformed("a node such as “4 1 0 2 3”", line));
        };
        if level > Pattern::MAX_LEVEL.into() {
            return Err(ReadFault::TooDeep(level));
        }
        let mut entry = Entry {
            level: level as u8,
            ..Entry::default()
        };
        if level == 1 {
            let highest = numbers.into_iter().fold(0, u64::max);
            if highest > self.highest_state.0 {
                self.highest_state = (highest, line);
            }
            let cells = numbers.map(|state| Block::from_state(state as u8));
            entry.block = Block::join(cells.each_ref(), 1);
            return Ok(entry);
        }
        let mut quarters = [&self.entries[0]; 4];
        for (quarter, number) in quarters.iter_mut().zip(numbers) {
            *quarter = self.quarter(number, entry.level - 1)?;
        }
        let blocks = quarters.map(|quarter| &quarter.block);
        match entry.level {
            ..Leaf::LEVEL => entry.block = Block::join(blocks, entry.level),
            Leaf::LEVEL => entry.node = Node::leaf(Block::join_into_leaf(blocks)),
            _ => entry.node = Node::branch(quarters.map(|quarter| quarter.node.clone())),
        }
        Ok(entry)
    }

    fn quarter(&self, number: u64, needed: u8) -> Result<&Entry, ReadFault> {
        match usize::try_from(number).map(|index| self.entries.get(index)) {
            Ok(Some(entry)) if number == 0 || entry.level == needed => Ok(entry),
            Ok(Some(entry)) => Err(ReadFault::WrongLevel {
                node: number,
                found: entry.level,
                needed,
            }),
            _ => Err(ReadFault::UndefinedNode(number)),
        }
    }

    fn into_pattern(mut self) -> Result<Pattern, ReadFault> {
        let Entry { level, block, node } = self.entries.pop().unwrap_or_default();
        match level {
            _ if level < self.highest_level => Err(ReadFault::MissingRoot),
            0 => Ok(Pattern::EMPTY),
            1..Leaf::LEVEL => {
                let empty = &Block::default();
                let leaf = Node::leaf(Block::join_into_leaf([&block, empty, empty, empty]));
                Ok(Pattern::from_tree(leaf, Leaf::LEVEL, root_origin(level)))
            }
            _ => Ok(Pattern::from_tree(node, level, root_origin(level))),
        }
    }
}

/// Reads `.*$..*$***$`.
fn picture(line: &str) -> Result<Entry, ReadFault> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    let mut is_outside = false;
    // Without branches on the marks, which follow no order that could be predicted.
    for mark in line.bytes() {
        let (is_living, is_row_end) = (mark == b'*', mark == b'$');
        if !(is_living | is_row_end | (mark == b'.')) {
            return Err(ReadFault::malformed("a leaf such as “.*$..*$***$”", line));
        }
        is_outside |= is_living & ((x | y) >= BLOCK_SIDE);
        cells |= u64::from(is_living) << ((y % BLOCK_SIDE * BLOCK_SIDE + x) % 64);
        x = (x + 1) * usize::from(!is_row_end);
        y += usize::from(is_row_end);
    }
    if is_outside {
        return Err(ReadFault::OutsideLeaf);
    }
    Ok(Entry {
        level: BLOCK_LEVEL,
        block: Block::from_planes(iter::once(cells)),
        node: Node::EMPTY,
    })
}

fn five_numbers(line: &str) -> Option<[u64; 5]> {
    let mut numbers = [0u64; 5];
    let mut rest = line;
    for number in &mut numbers {
        let digits = rest.trim_start();
        let mut length = 0;
        for digit in digits.bytes().take_while(u8::is_ascii_digit) {
            // Not `checked_mul`, which WebAssembly does in 128 bits.
            *number = (*number < u64::MAX / 10).then(|| *number * 10 + u64::from(digit - b'0'))?;
            length += 1;
        }
        rest = digits.get(length..).filter(|_| length > 0)?;
    }
    rest.is_empty().then_some(numbers)
}
