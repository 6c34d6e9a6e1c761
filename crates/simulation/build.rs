//! Gives the crate a build id: a hash of the sources that the workers are made from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, io};

use walkdir::WalkDir;

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for sources in ["../life/src", "src", "../worker/src"] {
        println!("cargo::rerun-if-changed={sources}");
        for entry in WalkDir::new(sources).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                fs::read(entry.path())?.hash(&mut hasher);
            }
        }
    }
    println!("cargo::rustc-env=BUILD_ID={:016x}", hasher.finish());
    Ok(())
}
