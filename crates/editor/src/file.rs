//! Files that stay with the host.

use std::any::Any;
use std::sync::Arc;

/// A file that the user has handed over, or that a worker has made. The editor passes it on and
/// never reads it, because to copy a large one would hold up the page.
#[derive(Clone, Debug)]
pub struct HostFile {
    pub name: String,
    pub bytes: u64,
    /// In whichever form the host keeps a file.
    pub handle: Arc<dyn Any + Send + Sync>,
}
