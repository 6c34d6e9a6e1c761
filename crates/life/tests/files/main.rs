//! Reading and writing pattern files.

mod bgolly;
mod collections;
mod limits;
mod random;
mod reading;
mod refusals;
mod shared_cases;
mod with_golly;
mod writing;

use std::path::{Path, PathBuf};
use std::time::Instant;

use life::engine::Runner;
use life::format::{self, ReadError, Reading};
use life::pattern::Builder;
use life::{Board, Pattern, Point};

fn try_read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    format::read(bytes.as_ref(), &mut |_| {})
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    match try_read(bytes) {
        Ok(reading) => reading,
        Err(error) => panic!("refused: {error}"),
    }
}

#[track_caller]
fn board(bytes: impl AsRef<[u8]>) -> Board {
    read(bytes).document.board
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    try_read(bytes).expect_err("was read").to_string()
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = flate2::read::GzEncoder::new(bytes.as_ref(), flate2::Compression::fast());
    std::io::copy(&mut encoder, &mut packed).unwrap();
    packed
}

/// A file or folder in `shared`, beside the repository, if that is there.
fn shared(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    if !folder.exists() {
        eprintln!("skipped: there is no {}", folder.display());
    }
    folder.exists().then(|| folder.join(name))
}

/// The board after that many generations, or in the one where life ends.
fn advanced(board: &Board, generations: u32) -> Board {
    let (mut runner, start) = (Runner::new(board.clone()), Instant::now());
    let clock = || start.elapsed().as_secs_f64() * 1000.0;
    let target = board.generation + u128::from(generations);
    runner.advance(target, f64::INFINITY, &clock).unwrap();
    runner.board().clone()
}

fn at_origin(pattern: &Pattern) -> Pattern {
    pattern.shifted(-pattern.bounds().unwrap_or_default().top_left())
}

/// The cells of a clean RLE body, decoded without the reader under test.
fn decode_body(body: &str) -> Pattern {
    let mut builder = Builder::default();
    let (mut pen, mut count, mut prefix) = (Point::ORIGIN, 0, 0);
    for byte in body.bytes().take_while(|&byte| byte != b'!') {
        match byte {
            b'\n' => {}
            b'0'..=b'9' => count = count * 10 + u64::from(byte - b'0'),
            b'p'..=b'y' => prefix = byte - b'o',
            _ => {
                let length = std::mem::take(&mut count).max(1);
                match byte {
                    b'$' | b'b' | b'.' => {}
                    b'o' => builder.set_run(pen, length, 1),
                    _ => builder.set_run(pen, length, prefix * 24 + (byte - b'A') + 1),
                }
                prefix = 0;
                pen = match byte {
                    b'$' => Point::new(0, pen.y + i128::from(length)),
                    _ => pen + Point::new(length.into(), 0),
                };
            }
        }
    }
    builder.build()
}
