//! Identifies objects and takes censuses, one at a time.

use life::analysis::Library;

fn main() {
    life::kernel::install_fastest();
    let library: Library = include_str!("../../../../assets/library.tsv")
        .parse()
        .expect("a test reads the same file");
    worker::serve_jobs(move |request, send| jobs::analyse(request, &library, send));
}
