//! Reads and writes pattern files and links.

use jobs::Sources;
use worker::{collection, page};

fn main() {
    life::kernel::install_fastest();
    worker::serve_jobs(|job, send| {
        let sources = Sources {
            collection: &collection::find,
            attached: &page::read_attached,
        };
        if let Some(file) = jobs::read_or_write(job, sources, send) {
            page::send_file(file);
        }
    });
}
