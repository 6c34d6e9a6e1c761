//! Does what may take long and cannot be sliced, one job at a time.

use life::format;
use simulation::protocol::{Job, JobReply, PackedDocument};
use worker::page;

fn main() {
    page::listen(|job| page::send(&run(job).unwrap_or_else(JobReply::Failed)));
}

fn run(job: Job) -> Result<JobReply, String> {
    match job {
        Job::Read(bytes) => {
            let reading = format::read(&bytes, &mut |done| page::send(&JobReply::Progress(done)))
                .map_err(|error| error.to_string())?;
            Ok(JobReply::Read {
                document: PackedDocument::new(&reading.document),
                warnings: reading.warnings,
            })
        }
        Job::Write(document, format) => format::write(&document.unpack(), format)
            .map(JobReply::Written)
            .map_err(|error| error.to_string()),
    }
}
