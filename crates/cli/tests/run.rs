//! `lifeboard run`, as a user runs it. Populations are those that LifeWiki gives.

use std::fs;
use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const R_PENTOMINO: &str = "!Name: R-pentomino\n.OO\nOO.\n.O.";
const DIEHARD: &str = "......O.\nOO......\n.O...OOO";
const GLIDER: &str = ".O.\n..O\nOOO";

/// An empty folder to run commands in.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &str, input: &str) -> Output {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        stdin.rewind().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_lifeboard"));
        command.arg("run").args(arguments.split(' '));
        command.current_dir(&self.0).stdin(stdin).output().unwrap()
    }

    fn json(&self, arguments: &str, input: &str) -> Value {
        let output = self.run(&format!("{arguments} --json"), input);
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn file(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn the_r_pentomino_settles_with_116_cells() {
    let report = Shell::new().json("- --generations 1103", R_PENTOMINO);
    assert_eq!(report["generation"], "1103");
    assert_eq!(report["population"], "116");
    assert_eq!(report["rule"], "B3/S23");
    assert_eq!(report["name"], "R-pentomino");
}

#[test]
fn a_table_is_found_beside_the_pattern_and_is_saved_with_it() {
    let shell = Shell::new();
    let table =
        "@RULE Sprout\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:reflect\n0101\n";
    let (pattern, folder) = ("x = 1, y = 1, rule = Sprout\no!", shell.0.path().join("in"));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("Sprout.rule"), table).unwrap();
    fs::write(folder.join("seed.rle"), pattern).unwrap();
    let report = shell.json("in/seed.rle --generations 5 --output out.rle", "");
    assert_eq!(
        (&report["population"], &report["rule"]),
        (&"11".into(), &"Sprout".into())
    );
    assert_eq!(
        shell.json("out.rle --generations 1", "")["population"],
        "13"
    );
    let refusal = String::from_utf8(shell.run("-", pattern).stderr).unwrap();
    assert!(refusal.contains("“Sprout”") && refusal.contains("supply its .rule file"));
    assert_eq!(shell.json("- --rule wireworld", "3o!")["rule"], "WireWorld");
}

#[test]
fn a_run_stops_in_the_generation_where_life_ends() {
    let report = Shell::new().json("- --generations 1000", DIEHARD);
    assert_eq!(report["generation"], "130");
    assert_eq!(report["population"], "0");
    assert_eq!(report["extinct"], true);
}

#[test]
fn generations_count_on_from_the_file_and_pass_64_bits() {
    let file = "#CXRLE Pos=0,0 Gen=5\nx = 3, y = 3\nbo$2bo$3o!";
    let shell = Shell::new();
    assert_eq!(shell.json("-", file)["generation"], "5");
    let report = shell.json("- -g 400000000000000000000", file);
    assert_eq!(report["generation"], "400000000000000000005");
    let far = "100000000000000000000";
    let bounds = json!({"x": far, "y": far, "width": "3", "height": "3"});
    assert_eq!(report["bounds"], bounds);
}

#[test]
fn a_given_rule_replaces_that_of_the_file() {
    let shell = Shell::new();
    let report = shell.json("- --rule 23/3:p8,8 --generations 99", GLIDER);
    assert_eq!(report["rule"], "B3/S23:P8,8");
    assert_eq!(report["population"], "4");
    let cropped = shell.run("- --rule Life:T2,2", "4o!");
    assert!(String::from_utf8_lossy(&cropped.stderr).contains("dropped: 2"));
}

#[test]
fn the_extension_picks_the_format_and_a_saved_run_can_go_on() {
    let shell = Shell::new();
    for (name, start) in [
        ("out.rle", &b"#CXRLE"[..]),
        ("out.CELLS", b"!Name: R-pentomino"),
        ("out.mc", b"[M2]"),
        ("out.lif", b"#Life 1.06"),
        ("out.mc.gz", b"\x1F\x8B"),
    ] {
        shell.json(&format!("- -g 1000 --output {name}"), R_PENTOMINO);
        assert!(shell.file(name).starts_with(start), "{name}");
        let report = shell.json(&format!("{name} -g 103 -o {name}"), "");
        assert_eq!(report["population"], "116");
    }
}

#[test]
fn a_grid_goes_through_a_pipe_with_its_frame() {
    let shell = Shell::new();
    let at_the_wall = "00000\n10000\n10000\n10000\n00000\n";
    for (arguments, expected) in [
        ("-g 0 -o - -f bits", at_the_wall),
        ("-g 1 -o - -f bits", "00000\n00000\n11000\n00000\n00000\n"),
        ("-g 2 -f bits", &"00000\n".repeat(5)),
        ("-g 1 -o - --format pairs", "0 2\n1 2\n"),
        (
            "-g 1 -o -",
            "#CXRLE Pos=-2,0 Gen=1\nx = 2, y = 1, rule = B3/S23:P5,5\n2o!\n",
        ),
    ] {
        let output = shell.run(&format!("- -r B3/S23:P5,5 --json {arguments}"), at_the_wall);
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
        let summary: Value = serde_json::from_slice(&output.stderr).unwrap();
        assert_eq!(summary["rule"], "B3/S23:P5,5");
    }
}

#[test]
fn a_given_format_outranks_the_extension() {
    let shell = Shell::new();
    shell.json("- -o out.txt --format bits", GLIDER);
    assert_eq!(shell.file("out.txt"), b"010\n001\n111\n");
}

#[test]
fn generations_and_rules_are_spelled_as_in_the_page() {
    let shell = Shell::new();
    assert_eq!(shell.json("- -g 1e6", GLIDER)["generation"], "1000000");
    assert_eq!(
        shell.json("- -g 2^40", GLIDER)["generation"],
        "1099511627776"
    );
    assert_eq!(shell.json("- -r HighLife", GLIDER)["rule"], "B36/S23");
    assert_eq!(shell.run("- -g 1.5", GLIDER).status.code(), Some(2));
}

#[test]
fn an_ambiguous_file_is_refused_with_the_option_that_settles_it() {
    let (shell, file) = (Shell::new(), "o*o\noo*\n***");
    let message = String::from_utf8(shell.run("-", file).stderr).unwrap();
    assert!(message.contains("--read-as 'living=*'"), "{message}");
    assert_eq!(shell.json("- --read-as living=*", file)["population"], "5");
    assert_eq!(shell.json("- --read-as living=o", file)["population"], "4");
}

#[test]
fn a_format_that_leaves_out_the_rule_says_so() {
    let report = Shell::new().json("- -r B36/S23 -o out.cells", GLIDER);
    assert!(report["warnings"][0].as_str().unwrap().contains("rule"));
}

#[test]
fn a_refusal_is_one_message_with_status_1_and_no_file() {
    let too_many = format!("- -o out.rle -g {}", u128::MAX);
    for (arguments, input, cause) in [
        (
            "- -o out.rle",
            "x = 1, y = 1\no?!",
            "standard input: line 2",
        ),
        ("missing.rle -o out.rle", "", "cannot read missing.rle"),
        ("- -o out.rle -r Tidepool", GLIDER, "“Tidepool”"),
        ("- -o out.png", GLIDER, ".rle, .cells"),
        ("- -o nowhere/out.rle", GLIDER, "cannot write nowhere"),
        ("- -o out.lif", "x=2,y=1,rule=/2/3\nAB!", "save it as RLE"),
        ("- -o out.rle -g 99 --memory 0", GLIDER, "memory"),
        (&too_many, GLIDER, "2^120"),
    ] {
        let shell = Shell::new();
        let output = shell.run(arguments, input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(message.contains(cause), "{message}");
        assert_eq!((message.lines().count(), output.stdout.len()), (1, 0));
        assert_eq!(fs::read_dir(&shell.0).unwrap().count(), 0);
    }
}

#[test]
fn the_summary_for_people_shows_a_name_as_text() {
    let output = Shell::new().run("- -g 1", "!Name: Bl\u{1b}[2Jink\nOOO");
    let expected = "Name        Bl\u{FFFD}[2Jink\nRule        B3/S23\nGeneration  1\n\
                    Population  3\nBounds      1×3 at 1,-1\n";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    assert!(output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn saving_over_a_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let shell = Shell::new();
    let [file, link] = ["private.bits", "link.bits"].map(|name| shell.0.path().join(name));
    fs::write(&file, "").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    shell.json("- -o link.bits", GLIDER);
    assert!(link.is_symlink());
    assert_eq!(shell.file("private.bits"), b"010\n001\n111\n");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_written_to_and_not_replaced() {
    let shell = Shell::new();
    let pipe = shell.0.path().join("pipe.bits");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read(pipe).unwrap()
    });
    shell.json("- -o pipe.bits", GLIDER);
    assert!(!pipe.is_file());
    assert_eq!(reader.join().unwrap(), b"010\n001\n111\n");
}

#[test]
fn a_reader_that_has_closed_both_streams_is_no_failure() {
    let shell = Shell::new();
    fs::write(shell.0.path().join("glider.cells"), GLIDER).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_lifeboard"));
    command
        .args(["run", "glider.cells", "-o", "-"])
        .current_dir(&shell.0);
    command.stdout(writer.try_clone().unwrap()).stderr(writer);
    assert!(command.status().unwrap().success());
}
