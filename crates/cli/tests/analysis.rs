//! `lifeboard identify` and `lifeboard census`, as a user runs them.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

fn lifeboard(arguments: &str, pattern: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, pattern).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_lifeboard"));
    command
        .args(arguments.split(' '))
        .arg(file.path())
        .output()
        .unwrap()
}

fn text(arguments: &str, pattern: &str) -> String {
    let output = lifeboard(arguments, pattern);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn json(subcommand: &str, pattern: &str) -> Value {
    serde_json::from_str(&text(&format!("{subcommand} --json"), pattern)).unwrap()
}

#[test]
fn identify_describes_a_glider() {
    let expected = json!({
        "kind": "spaceship", "period": 4, "speed": "c/4", "apgcode": "xq4_153", "name": "glider",
        "direction": "diagonal", "heading": "south-east", "lifespan": null,
        "population": "5", "width": "3", "height": "3",
    });
    assert_eq!(json("identify", "bo$2bo$3o!"), expected);
    assert!(
        text("identify", "bo$2bo$3o!").contains("Speed       c/4 diagonal, heading south-east")
    );
}

#[test]
fn census_counts_the_ash_of_the_r_pentomino() {
    let report = json("census", "b2o$2o$bo!");
    let first = &report["objects"][0];
    assert_eq!(
        (&report["settled"], &report["population"]),
        (&json!("1103"), &json!("116"))
    );
    assert_eq!(
        [&first["apgcode"], &first["name"], &first["count"]],
        [&json!("xs4_33"), &json!("block"), &json!(8)]
    );
    assert!(text("census", "b2o$2o$bo!").contains("6  glider"));
}

#[test]
fn a_gun_is_not_settled() {
    let report = json("census", GUN);
    assert_eq!(
        (&report["settled"], &report["growth"]),
        (&Value::Null, &json!("gun"))
    );
    assert!(text("census", GUN).starts_with("Not settled"));
}

#[test]
fn a_census_on_a_torus_is_refused() {
    let output = lifeboard("census --rule B3/S23:T20", "3o!");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no edge"));
}
