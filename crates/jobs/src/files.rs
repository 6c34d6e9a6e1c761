//! Reading and writing pattern files and links.

use std::error::Error;
use std::hint::black_box;

use archive::{Figure, Thumbnail, link};
use life::format::{self, Choice, FindFile, Format, ReadError, ReadFault, Tables};
use life::{Document, Pattern, Point, Rect};
use protocol::{Alternative, Job, JobReply, PackedDocument, Reading, SharedLink};

use crate::cycle::cycle_of;
use crate::naming::file_name;

/// `collection` finds Golly's rule files.
pub fn read_or_write(job: Job, collection: FindFile, send: &dyn Fn(JobReply)) {
    if let Err(reason) = attempt(job, collection, send) {
        send(JobReply::Failed(reason.to_string()));
    }
}

/// Each job replies before it drops its document, which can take as long as reading it.
fn attempt(job: Job, collection: FindFile, send: &dyn Fn(JobReply)) -> Result<(), Box<dyn Error>> {
    let tables = Tables {
        collection,
        ..Tables::default()
    };
    match job {
        Job::Read(bytes, ref opened) => {
            let tables = Tables { opened, ..tables };
            let progress = &mut |done| send(JobReply::Progress(done));
            match format::read_with(&bytes, Choice::default(), tables, progress) {
                Ok(reading) => send(JobReply::Read(packed(&reading).into())),
                Err(ReadError {
                    fault: ReadFault::RuleTable(_),
                    ..
                }) => send(JobReply::Rule(Tables::read(&bytes)?)),
                Err(error) if error.alternatives().is_empty() => return Err(error.into()),
                Err(error) => {
                    let each = error
                        .alternatives()
                        .iter()
                        .map(|it| previewed(&bytes, it, tables));
                    send(JobReply::Ambiguous(
                        error.to_string(),
                        each.collect::<Result<_, _>>()?,
                    ));
                }
            }
        }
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
            send(JobReply::File {
                name: file_name(&document.about.name, format.extension()),
                bytes: format::write(&document, format)?.into_bytes(),
                omissions: format::omissions(&document.board, format),
            });
        }
        Job::Copy(document, format) => {
            let document = document.unpack();
            let format = format.unwrap_or_else(|| Format::for_clipboard(&document.board.pattern));
            send(JobReply::Text(format::write(&document, format)?, format));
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
