//! Writing macrocell, with the kind of leaf that Golly expects for the rule.

use rustc_hash::FxHashMap;

use super::{BLOCK_LEVEL, Block, root_origin};
use crate::format::{Sink, WriteError, about};
use crate::pattern::{Leaf, Node, NodeId};
use crate::{Document, Rect};

pub(in crate::format) fn write(sink: &mut Sink, document: &Document) -> Result<(), WriteError> {
    let board = &document.board;
    writeln!(sink, "[M2] (lifeboard)\n#R {}", board.rule)?;
    if board.generation != 0 {
        writeln!(sink, "#G {}", board.generation)?;
    }
    let corner = board.pattern.bounds().unwrap_or_default().top_left();
    about::write(sink, &document.about, corner, ["#N ", "#O ", "#C "])?;
    let Some(bounds) = board.pattern.bounds() else {
        return Ok(());
    };
    let mut level = Leaf::LEVEL;
    while !Rect::new(root_origin(level), 1 << level, 1 << level).encloses(bounds) {
        level += 1;
    }
    let mut writer = Writer {
        sink,
        has_pictures: board.rule.states() == 2 && board.rule.tree().is_none(),
        lines: 0,
        nodes: FxHashMap::default(),
        blocks: FxHashMap::default(),
    };
    writer.node(&board.pattern.node_at(root_origin(level), level), level)?;
    Ok(())
}

/// Each method writes the lines that a square still needs, and gives the square's number.
struct Writer<'a> {
    sink: &'a mut Sink,
    has_pictures: bool,
    lines: usize,
    nodes: FxHashMap<NodeId, usize>,
    blocks: FxHashMap<(Block, u8), usize>,
}

impl Writer<'_> {
    fn node(&mut self, node: &Node, level: u8) -> Result<usize, WriteError> {
        if node.is_empty() {
            return Ok(0);
        }
        if let Some(&number) = self.nodes.get(&node.id()) {
            return Ok(number);
        }
        self.sink.check_room(0)?;
        let quarters = match node.as_leaf() {
            Some(leaf) => Block::split_leaf(leaf).map(|block| self.block(block, BLOCK_LEVEL)),
            None => (node.quarters().each_ref()).map(|quarter| self.node(quarter, level - 1)),
        };
        let number = self.branch(level, quarters)?;
        self.nodes.insert(node.id(), number);
        Ok(number)
    }

    fn block(&mut self, block: Block, level: u8) -> Result<usize, WriteError> {
        if level == 0 || block == Block::default() {
            return Ok(block.state().into());
        }
        let key = (block, level);
        if let Some(&number) = self.blocks.get(&key) {
            return Ok(number);
        }
        let number = if self.has_pictures {
            self.picture(key.0.plane(0))?
        } else {
            let quarters = key.0.split(level).map(|it| self.block(it, level - 1));
            self.branch(level, quarters)?
        };
        self.blocks.insert(key, number);
        Ok(number)
    }

    fn branch(
        &mut self,
        level: u8,
        [nw, ne, sw, se]: [Result<usize, WriteError>; 4],
    ) -> Result<usize, WriteError> {
        writeln!(self.sink, "{level} {} {} {} {}", nw?, ne?, sw?, se?)?;
        self.lines += 1;
        Ok(self.lines)
    }

    fn picture(&mut self, mut rows: u64) -> Result<usize, WriteError> {
        let mut line = String::new();
        while rows != 0 {
            let row = rows as u8;
            line.extend((0..row.bit_width()).map(|x| ['.', '*'][usize::from(row >> x & 1)]));
            line.push('$');
            rows >>= u8::BITS;
        }
        writeln!(self.sink, "{line}")?;
        self.lines += 1;
        Ok(self.lines)
    }
}
