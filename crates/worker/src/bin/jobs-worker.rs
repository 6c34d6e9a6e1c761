//! Does what may take long and cannot be sliced, one job at a time.

use std::error::Error;

use life::format::{self, Reading};
use simulation::protocol::{Job, JobReply, PackedDocument};
use worker::page;

fn main() {
    page::listen(|job| {
        if let Err(message) = run(job) {
            page::send(&JobReply::Failed(message.to_string()));
        }
    });
}

/// Each job replies before it drops its document, which can take as long as reading it.
fn run(job: Job) -> Result<(), Box<dyn Error>> {
    match job {
        Job::Read(bytes) => {
            let Reading { document, warnings } =
                format::read(&bytes, &mut |done| page::send(&JobReply::Progress(done)))?;
            page::send(&JobReply::Read {
                document: PackedDocument::new(&document),
                warnings,
            });
        }
        Job::Write(document, format) => {
            let document = document.unpack();
            page::send(&JobReply::Written(format::write(&document, format)?));
        }
    }
    Ok(())
}
