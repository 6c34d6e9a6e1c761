//! Bad input gets one message, with the cause and the line.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{gzip, refusal, try_read};

#[test]
fn a_fault_in_the_text_is_named_with_its_line() {
    for (text, line, cause) in [
        ("x = 3\n3o!", 1, "expected a header"),
        ("#C\r\n\rx = 1, y = 1, rule = Codd\no!", 3, "“Codd”"),
        ("#C\n#r B9/S\nx = 1, y = 1\no!", 2, "“B9/S”"),
        ("x = 1, y = 1\r\no$\r\n\r\no…", 4, "“…”"),
        ("x = 1, y = 1\no # note\no!", 2, "“#”"),
        ("x = 1, y = 1\no\u{1b}[2J!", 2, "“\u{FFFD}” (U+001B)"),
        ("x = 1, y = 1\no\n0o!", 3, "count is 0"),
        ("x = 1, y = 1\n9223372036854775808b!", 2, "too large"),
        ("x = 1, y = 1\no$12\n", 2, "cut short"),
        ("x = 1, y = 1\nC!", 2, "state 3"),
        ("x = 1, y = 1, rule = /2/256\nyP!", 2, "state 256"),
        ("x = 1, y = 1, rule = /2/40\np\nb!", 2, "“p”"),
        ("x = 1, y = 1, rule = /2/3\nz!", 2, "“z”"),
        ("#CXRLE Pos=4\nx = 1, y = 1\no!", 1, "expected a position"),
        (
            "#CXRLE Gen=-1\nx = 1, y = 1\no!",
            1,
            "expected a generation",
        ),
        ("bo$2bo$\n3o?!", 2, "“?”"),
        (".O.\nand then\nOOO", 2, "“and then”"),
        (".O.\n..O\nOO0", 3, "“OO0”"),
        ("-O-\n--O\nOOO", 1, "“-O-”"),
        ("OXO\nOOX\nXXX", 1, "“OXO”"),
        (" OOO\n XXX\n OOO", 2, "“XXX”"),
        ("O\n.O\u{2028}OO", 2, "expected a row"),
        (
            "x = 1, y = 1, rule = Life:T30, 20\no!",
            1,
            "expected a header",
        ),
        ("#Life 1.05\n#P 1\n*", 2, "expected a position"),
        ("#Life 1.05\n*\n*x", 3, "expected a row"),
        ("#Life 1.06\n1 2\n3 4 5", 3, "expected a cell"),
        ("[M2]\n*$\n4 1 0 0", 3, "expected a node"),
        ("[M2]\n*$o", 2, "expected a leaf"),
        ("[M2]\n*$\n4 1 0 0 2", 3, "node 2, which is not defined"),
        ("[M2]\n*$\n5 1 0 0 0", 3, "needs level 4"),
        ("[M2]\n........*$", 2, "outside its 8×8 leaf"),
        ("[M2]\n$$$$$$$$*", 2, "outside its 8×8 leaf"),
        ("[M2]\n1 0 2 0 0\n2 1 0 0 0", 2, "state 2"),
        ("[M2]\n*$\n4 1 0 0 0\n**$\n", 4, "cut short"),
        ("xp2_7_2", 1, "second “_”"),
        (
            "\nyl144_1_16_afb5f3db909e60548f086e22ee3353ac",
            2,
            "no cells",
        ),
        ("ov_s23", 1, "no cells"),
        ("xs4_33y", 1, "cut short"),
    ] {
        let message = refusal(text);
        assert!(message.starts_with(&format!("line {line}: ")), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn what_is_not_a_pattern_is_called_what_it_is() {
    let packed = gzip("x = 3, y = 3\nbo$2bo$3o!");
    let mut wrong_checksum = packed.clone();
    wrong_checksum[packed.len() - 5] ^= 1;
    for (bytes, cause) in [
        (&b" \r\n\t"[..], "empty"),
        (b"PK\x03\x04\0\0", "not a pattern file"),
        (b"@RULE Wires\n@TABLE", "rule table “Wires”"),
        (b"#MCell 4.20\n#L 3A", "MCell"),
        (b"Dear Bob,\nlook at this!", "no pattern found"),
        (&packed[..packed.len() - 3], "cut short"),
        (&packed[..packed.len() / 2], "cut short"),
        (&wrong_checksum, "damaged"),
    ] {
        assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20_000))]

    #[test]
    fn a_mangled_file_gives_a_valid_board_or_a_one_line_message(
        sample in select(&[
            "#CXRLE Pos=-1,2 Gen=3\n#N é\nx = 3, y = 3, rule = 23/3/30:K9*+1,8\n.A$2.pA$3C! end",
            "[code]bo$2bo$3o![/code]\n```\n!Name: é\n.O\n\nOO\n```",
            "[M2]\n#R LifeSuper:T9,0\n#G 1\n1 0 2 0 9\n2 1 0 0 1\n3 0 2 2 0\n.*$$*\n4 3 4 0 3",
            "#Life 1.05\n#R 23/3\n#P -1 1\n.*\n#Life 1.06\n1 -2",
            "xq4_153y1z7/b3s23",
        ][..]),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, "[-0-9xyobA$!#=,. \r\né]{0,3}"), 1..4),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + removed).min(bytes.len()), inserted.bytes());
        }
        match try_read(&bytes).map(|reading| reading.document.board) {
            Ok(board) => for run in board.pattern.runs() {
                prop_assert!(u16::from(run.state) < board.rule.states());
                prop_assert!(board.rule.grid().area().contains(run.start));
            },
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
