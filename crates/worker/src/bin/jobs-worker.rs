//! Reads and writes pattern files and links.

fn main() {
    life::kernel::install_fastest();
    worker::serve_jobs(|job, send| jobs::read_or_write(job, &worker::collection::find, send));
}
