//! Reading and writing pattern files and links.

use std::error::Error;
use std::hint::black_box;

use archive::{Collection, Figure, Thumbnail, link};
use life::format::{self, Choice, FindFile, Format, ReadError, ReadFault, Tables};
use life::{Document, Pattern, Point, Rect};
use protocol::{
    Alternative, Fingerprint, Job, JobReply, PackedDocument, Reading, SharedLink, UNREADABLE_FILE,
};

use crate::cycle::cycle_of;
use crate::made_file::{MadeFile, file_name};

/// Where a job finds the files that do not come in its message.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// Golly's rule files.
    pub collection: FindFile<'a>,
    /// The user's file, or `None` if the browser cannot read it.
    pub attached: &'a dyn Fn() -> Option<Vec<u8>>,
}

/// Gives the file, if the job is to make one.
pub fn read_or_write(job: Job, sources: Sources, send: &dyn Fn(JobReply)) -> Option<MadeFile> {
    let report = |reason: Box<dyn Error>| send(JobReply::Failed(reason.to_string()));
    attempt(job, sources, send).map_err(report).ok()?
}

/// A job that reads replies before it drops its document, which can take as long as reading it.
fn attempt(
    job: Job,
    Sources {
        collection,
        attached,
    }: Sources,
    send: &dyn Fn(JobReply),
) -> Result<Option<MadeFile>, Box<dyn Error>> {
    let tables = Tables {
        collection,
        ..Tables::default()
    };
    match job {
        Job::Read(bytes, ref opened) => read(&bytes, Tables { opened, ..tables }, send)?,
        Job::ReadAttached(ref opened) => match attached().ok_or(UNREADABLE_FILE)? {
            bytes if Collection::is_in(&bytes) => send(JobReply::Boards),
            bytes => read(&bytes, Tables { opened, ..tables }, send)?,
        },
        Job::ReadRule(text, ref opened) => {
            send(JobReply::Rule(Tables { opened, ..tables }.rule(&text)?))
        }
        Job::ReadLink(fragment, ref opened) => {
            let opened = link::read_with(&fragment, Tables { opened, ..tables })?;
            // A link is of a whole board, on whatever grid that has.
            send(JobReply::Read(Box::new(Reading {
                placement: None,
                view: opened.view,
                ..packed_as(&opened.reading, opened.figure)
            })));
        }
        Job::Save(document, format) => {
            let document = document.unpack();
            let text = format::write(&document, format)?;
            if let Some(omissions) = format::omissions(&document.board, format) {
                send(JobReply::Omitted(omissions));
            }
            return Ok(Some(MadeFile {
                name: file_name(&document.about.name, format.extension()),
                // With a type, a browser may add its own ending to the name.
                media_type: "",
                bytes: text.into_bytes(),
            }));
        }
        Job::Copy(document, format) => {
            let document = document.unpack();
            let format = format.unwrap_or_else(|| Format::for_clipboard(&document.board.pattern));
            let text = format::write(&document, format)?;
            send(JobReply::Text(Fingerprint::of(&text), format));
            return Ok(Some(MadeFile {
                name: String::new(),
                media_type: "text/plain",
                bytes: text.into_bytes(),
            }));
        }
        Job::WriteLink {
            document,
            view,
            address,
        } => {
            let Document { board, about } = document.unpack();
            let fragment = link::write(&board, &about, view)?;
            let qr_code = pictures::qr_code(&format!("{address}#{fragment}"));
            let cycle = cycle_of(&board);
            send(JobReply::Link(SharedLink {
                fragment,
                qr_code,
                cycle,
            }));
        }
        Job::WarmUp => {
            let mut document = Document::default();
            document.board.pattern = Pattern::random(Rect::new(Point::ORIGIN, 500, 500), 0.3, 0);
            for format in [Format::Rle, Format::Macrocell] {
                let text = format::write(&document, format)?;
                black_box(packed(&format::read(text.as_bytes(), &mut |_| {})?));
            }
        }
    }
    Ok(None)
}

/// Reads a pattern or a rule table.
fn read(bytes: &[u8], tables: Tables, send: &dyn Fn(JobReply)) -> Result<(), Box<dyn Error>> {
    let progress = &mut |done| send(JobReply::Progress(done));
    match format::read_with(bytes, Choice::default(), tables, progress) {
        Ok(reading) => send(JobReply::Read(packed(&reading).into())),
        Err(ReadError {
            fault: ReadFault::RuleTable(_),
            ..
        }) => send(JobReply::Rule(Tables::read(bytes)?)),
        Err(error) if error.alternatives().is_empty() => return Err(error.into()),
        Err(error) => {
            let ways = (error.alternatives().iter()).map(|it| previewed(bytes, it, tables));
            let ways = ways.collect::<Result<_, _>>()?;
            send(JobReply::Ambiguous(error.to_string(), ways));
        }
    }
    Ok(())
}

fn previewed(
    bytes: &[u8],
    way: &format::Alternative,
    tables: Tables,
) -> Result<Alternative, ReadError> {
    let reading = format::read_with(bytes, way.choice, tables, &mut |_| {})?;
    let board = &reading.document.board;
    Ok(Alternative {
        label: way.label.clone(),
        thumbnail: Thumbnail::of(&board.pattern),
        population: board.population().to_string(),
        reading: packed(&reading),
    })
}

fn packed(reading: &format::Reading) -> Reading {
    packed_as(reading, reading.directions.into())
}

fn packed_as(reading: &format::Reading, figure: Figure) -> Reading {
    Reading {
        document: PackedDocument::new(&reading.document),
        warnings: reading.warnings.clone(),
        placement: (!reading.names_grid).then_some(reading.placement),
        view: None,
        cycle: (figure.directions.loop_after).and_then(|_| cycle_of(&reading.document.board)),
        figure,
    }
}
