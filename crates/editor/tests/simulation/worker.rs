//! A stand-in for a web worker. Its messages keep their order, but wait until they are passed on.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use editor::{Event, WorkerId, WorkerKind};
use jobs::{MadeFile, Sources};
use life::Document;
use life::analysis::Library;
use protocol::{Answer, Command, Copying, Job, Message, Part, Reply, RequestId};
use serde::Serialize;
use simulation::Simulation;

use crate::files::host_file;

/// What the simulation holds once it has carried out all that was posted before the probe was. It
/// is how a test knows what the user has asked for, without taking the editor's word for it.
#[derive(Clone, Default)]
pub struct Probe(Rc<RefCell<Option<Document>>>);

impl Probe {
    /// `None` until the simulation has come so far, or if it has nothing to give.
    pub fn document(&self) -> Option<Document> {
        self.0.borrow().clone()
    }
}

enum Posted {
    Message(Vec<u8>),
    Probe(Probe, Command),
}

pub struct Worker {
    pub id: WorkerId,
    pub is_started: bool,
    pub is_listening: bool,
    /// Whether an analysis is carried out, or only ends. To settle each soup would take too long.
    pub analyses: bool,
    inbox: VecDeque<Posted>,
    pub attached: Option<Vec<u8>>,
    pub outbox: VecDeque<Event>,
    simulation: Option<Simulation>,
    last_request: RequestId,
    has_work: bool,
}

impl Worker {
    pub fn new(id: WorkerId) -> Self {
        Self {
            id,
            is_started: false,
            is_listening: false,
            analyses: false,
            inbox: VecDeque::new(),
            attached: None,
            outbox: VecDeque::new(),
            simulation: (id == WorkerId::SIMULATION).then(Simulation::default),
            last_request: 0,
            has_work: false,
        }
    }

    pub fn post(&mut self, message: Vec<u8>) {
        self.inbox.push_back(Posted::Message(message));
    }

    /// Of the whole document, or else of the selected cells.
    pub fn probe(&mut self, is_whole: bool) -> Probe {
        let command = match is_whole {
            true => Command::Snapshot(Part::Document),
            false => Command::Copy(Copying::Selection),
        };
        let probe = Probe::default();
        self.inbox.push_back(Posted::Probe(probe.clone(), command));
        probe
    }

    pub fn is_busy(&self) -> bool {
        self.is_listening && (self.has_work || !self.inbox.is_empty())
    }

    /// Takes the next message, as the real worker does, and then does any slice of work.
    pub fn work(&mut self) {
        while let Some(posted) = self.inbox.pop_front() {
            match posted {
                Posted::Probe(probe, command) => self.fill(&probe, command),
                Posted::Message(bytes) => {
                    self.receive(&bytes);
                    break;
                }
            }
        }
        if let Some(simulation) = &mut self.simulation {
            self.has_work = simulation.work(&|| 0.0);
            for reply in simulation.replies() {
                (self.outbox).push_back(Event::Message(self.id, reply.to_bytes()));
            }
        }
    }

    fn fill(&mut self, probe: &Probe, body: Command) {
        let (simulation, request) = (self.simulation.as_mut().unwrap(), self.last_request);
        simulation.handle(Message { request, body }, &|| 0.0);
        for reply in simulation.replies() {
            match reply.body {
                Reply::Snapshot(it) | Reply::Copied(it) => {
                    _ = probe.0.replace(Some(it.document.unpack()))
                }
                Reply::Refused(_) => {}
                _ => (self.outbox).push_back(Event::Message(self.id, reply.to_bytes())),
            }
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        let outbox = (self.id, RefCell::new(&mut self.outbox));
        fn sender<T: Serialize>(
            (id, outbox): &(WorkerId, RefCell<&mut VecDeque<Event>>),
            request: RequestId,
        ) -> impl Fn(T) {
            move |body| {
                let bytes = Message { request, body }.to_bytes();
                outbox.borrow_mut().push_back(Event::Message(*id, bytes))
            }
        }
        let send_file = |made: Option<MadeFile>| {
            let event = made.map(|it| Event::FileMade(self.id, host_file(&it.name, it.bytes)));
            outbox.1.borrow_mut().extend(event);
        };
        match self.id.kind {
            WorkerKind::Simulation => {
                let message = Message::<Command>::from_bytes(bytes);
                self.last_request = message.request;
                self.simulation.as_mut().unwrap().handle(message, &|| 0.0);
            }
            WorkerKind::Jobs => match Message::from_bytes(bytes) {
                // It only takes time.
                Message {
                    body: Job::WarmUp, ..
                } => {}
                Message { request, body } => {
                    let sources = Sources {
                        collection: &|_| None,
                        attached: &|| self.attached.clone(),
                    };
                    send_file(jobs::read_or_write(
                        body,
                        sources,
                        &sender(&outbox, request),
                    ))
                }
            },
            WorkerKind::Picture => {
                let Message { request, body } = Message::from_bytes(bytes);
                send_file(jobs::make_picture(body, &|| 0.0, &sender(&outbox, request)));
            }
            WorkerKind::Analysis if self.analyses => {
                let Message { request, body } = Message::from_bytes(bytes);
                jobs::analyse(body, &Library::default(), &sender(&outbox, request));
            }
            WorkerKind::Analysis => {
                let request = Message::<()>::from_bytes(bytes).request;
                sender(&outbox, request)(Answer::Object(None));
            }
        }
    }
}
