//! A rule as plain data. Stored boards hold it, so its layout is fixed.
//!
//! It is the bytes of the rule's spelling. A tree has no spelling that tells what it does, so it
//! is a zero byte, the tree, and the spelling of its grid.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Rule, Tree};

const TREE_MARK: u8 = 0;

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&pack(self))
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        unpack(serde_bytes::deserialize(deserializer)?).ok_or_else(|| Error::custom("not a rule"))
    }
}

/// It is not inlined, as each of the many messages that hold a rule would get a copy of its code.
#[inline(never)]
fn pack(rule: &Rule) -> Vec<u8> {
    let Some(tree) = rule.tree() else {
        return rule.to_string().into_bytes();
    };
    let mut bytes = postcard::to_vec(&(TREE_MARK, &**tree)).expect("it is plain data");
    if rule.grid.is_bounded() {
        bytes.extend_from_slice(rule.grid.to_string().as_bytes());
    }
    bytes
}

fn unpack(bytes: &[u8]) -> Option<Rule> {
    let [TREE_MARK, packed @ ..] = bytes else {
        return str::from_utf8(bytes).ok()?.parse().ok();
    };
    let (tree, grid) = postcard::take_from_bytes(packed).ok()?;
    let mut rule = Rule::of_tree(Some(tree).filter(Tree::is_sound)?);
    if !grid.is_empty() {
        rule.grid = str::from_utf8(grid).ok()?.parse().ok()?;
    }
    Some(rule)
}
