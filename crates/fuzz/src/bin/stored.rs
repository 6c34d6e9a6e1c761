#![no_main]

use archive::{Collection, Contents, Parting, Summary};
use simulation::Simulation;
use simulation::protocol::{Command, Request};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Summary::from_bytes(bytes);
    _ = Parting::from_text(&String::from_utf8_lossy(bytes));
    let records =
        Collection::from_bytes(bytes).map_or_else(|_| Vec::new(), |collection| collection.0);
    for contents in records
        .into_iter()
        .map(|record| record.contents)
        .chain([bytes.to_vec()])
    {
        let Ok(read) = Contents::from_bytes(&contents) else {
            continue;
        };
        fuzz::check(&read.document);
        let mut simulation = Simulation::default();
        for command in [
            Command::Restore {
                contents,
                name: String::new(),
            },
            Command::BackToStart,
            Command::Store,
        ] {
            simulation.handle(Request { serial: 1, command }, &|| 0.0);
        }
        simulation.replies();
    }
});
