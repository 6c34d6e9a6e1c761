//! A stand-in for the browser's files, which are just their bytes.

use std::sync::Arc;

use editor::HostFile;

pub fn host_file(name: &str, bytes: Vec<u8>) -> HostFile {
    HostFile {
        name: name.to_owned(),
        bytes: bytes.len() as u64,
        handle: Arc::new(bytes),
    }
}

pub fn bytes_of(file: &HostFile) -> Vec<u8> {
    file.handle.downcast_ref().cloned().unwrap()
}
