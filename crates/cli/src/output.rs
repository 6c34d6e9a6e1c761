//! Saving a board, in the format that the file's name asks for.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use life::Document;
use life::format::{self, Format};

pub struct Output<'a> {
    path: &'a Path,
    format: Format,
    is_gzip: bool,
}

impl<'a> Output<'a> {
    /// Refuses a name that is sure to fail, so that no long run is wasted on it.
    pub fn new(path: &'a Path) -> Result<Self> {
        let is_gzip = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("gz"));
        let unpacked = if is_gzip {
            &path.with_extension("")
        } else {
            path
        };
        let format = (unpacked.extension())
            .and_then(|extension| Format::from_extension(extension.to_str()?))
            .with_context(|| {
                let known = Format::ALL.map(Format::extension).join(", .");
                let path = path.display();
                format!("cannot tell a format from the name {path}; end it with one of .{known}")
            })?;
        let output = Self {
            path,
            format,
            is_gzip,
        };
        (output.folder().metadata()).with_context(|| output.failure())?;
        Ok(output)
    }

    /// Returns a warning if the format leaves something out.
    pub fn save(&self, document: &Document) -> Result<Option<String>> {
        let text = format::write(document, self.format).with_context(|| self.failure())?;
        self.replace(text.as_bytes())
            .with_context(|| self.failure())?;
        Ok(format::omissions(&document.board, self.format))
    }

    /// Writes beside the file and then renames, so that a failure leaves any old file whole.
    fn replace(&self, text: &[u8]) -> io::Result<()> {
        let mut draft =
            tempfile::Builder::new().make_in(self.folder(), |it| File::create_new(it))?;
        if self.is_gzip {
            let mut encoder = GzEncoder::new(&mut draft, Compression::default());
            encoder.write_all(text)?;
            encoder.finish()?;
        } else {
            draft.write_all(text)?;
        }
        draft.persist(self.path).map_err(|failed| failed.error)?;
        Ok(())
    }

    fn folder(&self) -> &Path {
        let parent = self.path.parent().filter(|it| !it.as_os_str().is_empty());
        parent.unwrap_or(Path::new("."))
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}
