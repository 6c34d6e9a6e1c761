//! Saving a board to a file or to standard output.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use flate2::Compression;
use flate2::write::GzEncoder;
use life::Document;
use life::format::{self, Format};

use crate::terminal;

#[derive(clap::Args)]
pub struct Destination {
    /// Save the result as .rle, .mc, .cells, .lif, .bits or .pairs; add .gz to compress it; - is standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to save in, whatever OUT is called; without OUT, it goes to standard output
    #[arg(short, long, value_name = "F", ignore_case = true, value_parser = format_parser())]
    format: Option<Format>,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::extension))
        .try_map(|name| Format::from_extension(&name).context("no such format"))
}

impl Destination {
    pub fn is_standard_output(&self) -> bool {
        (self.output.as_ref()).map_or(self.format.is_some(), |path| path.as_os_str() == "-")
    }

    /// Where to save, if anywhere. It refuses a name that is sure to fail, so that no long run is
    /// wasted on it.
    pub fn output(&self) -> Result<Option<Output<'_>>> {
        if self.is_standard_output() {
            let format = self.format.unwrap_or(Format::Rle);
            return Ok(Some(Output { file: None, format }));
        }
        let Some(path) = &self.output else {
            return Ok(None);
        };
        let file = OutputFile(path);
        let format = (self.format.or_else(|| file.format())).with_context(|| {
            let known = Format::ALL.map(Format::extension).join(", .");
            let path = path.display();
            format!("cannot tell a format from the name {path}; end it with one of .{known}, or add --format")
        })?;
        (folder_of(path).metadata()).with_context(|| file.failure())?;
        Ok(Some(Output {
            file: Some(file),
            format,
        }))
    }
}

pub struct Output<'a> {
    /// `None` is standard output.
    file: Option<OutputFile<'a>>,
    format: Format,
}

impl Output<'_> {
    /// Returns a warning if the format leaves something out of a file.
    pub fn save(&self, document: &Document) -> Result<Option<String>> {
        let text = format::write(document, self.format);
        let Some(file) = &self.file else {
            terminal::write(&text.context("cannot print the board")?)?;
            // The summary gives the rule and the generation, and no file is left that lacks them.
            return Ok(None);
        };
        let text = text.with_context(|| file.failure())?;
        file.save(text.as_bytes()).with_context(|| file.failure())?;
        Ok(format::omissions(&document.board, self.format))
    }
}

struct OutputFile<'a>(&'a Path);

impl OutputFile<'_> {
    fn is_gzip(&self) -> bool {
        (self.0.extension()).is_some_and(|it| it.eq_ignore_ascii_case("gz"))
    }

    /// The format that the name asks for.
    fn format(&self) -> Option<Format> {
        let unpacked = if self.is_gzip() {
            &self.0.with_extension("")
        } else {
            self.0
        };
        Format::from_extension(unpacked.extension()?.to_str()?)
    }

    /// A file is written beside its place and then renamed, so that a failure leaves any old one
    /// whole. A pipe or a device must stay what it is, and so is written to directly.
    fn save(&self, text: &[u8]) -> io::Result<()> {
        let old = self.0.metadata().ok();
        if old.as_ref().is_some_and(|it| !it.is_file()) {
            return self.write(File::create(self.0)?, text);
        }
        // If the name is a symbolic link, the file to replace is the one that it leads to.
        let path = fs::canonicalize(self.0).unwrap_or_else(|_| self.0.into());
        let draft =
            tempfile::Builder::new().make_in(folder_of(&path), |it| File::create_new(it))?;
        if let Some(old) = old {
            // Some file systems have no permissions, and that is no reason to lose the result.
            _ = draft.as_file().set_permissions(old.permissions());
        }
        self.write(draft.as_file(), text)?;
        draft.persist(path).map_err(|failed| failed.error)?;
        Ok(())
    }

    fn write(&self, mut file: impl Write, text: &[u8]) -> io::Result<()> {
        if !self.is_gzip() {
            return file.write_all(text);
        }
        let mut encoder = GzEncoder::new(file, Compression::default());
        encoder.write_all(text)?;
        encoder.try_finish()
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}
