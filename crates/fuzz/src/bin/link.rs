#![no_main]

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::ZlibEncoder;

// As a link, and packed into one: a fuzzer would never get past the checksum by itself.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::none());
    packer.write_all(bytes).unwrap();
    let packed = format!("v1.{}", URL_SAFE_NO_PAD.encode(packer.finish().unwrap()));
    for fragment in [&*String::from_utf8_lossy(bytes), &packed] {
        if let Ok(opened) = archive::link::read(fragment) {
            fuzz::check(&opened.reading.document);
        }
    }
});
