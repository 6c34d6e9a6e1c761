#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(reading) = life::format::read(bytes, &mut |_| {}) {
        fuzz::check(&reading.document);
    }
});
