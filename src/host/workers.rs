//! The web workers. Each is fetched when it is started, and tried again if it does not arrive.

use std::cell::RefCell;

use editor::{Event, WorkerFailure, WorkerId, WorkerKind};
use gloo_timers::callback::Timeout;
use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageEvent, Worker};

use super::events::{emit, emit_later};
use super::site::site_file;
use super::{files, locks};

/// Milliseconds to wait before each further attempt to load a worker.
const RETRY_AFTER: [u32; 2] = [500, 2000];

thread_local! {
    static CONNECTIONS: RefCell<Vec<WorkerConnection>> = RefCell::default();
}

struct WorkerConnection {
    id: WorkerId,
    thread: Option<Thread>,
    /// Messages that wait for the worker to say that it listens. `None` once it has.
    backlog: Option<Vec<JsValue>>,
    retries: usize,
    retry: Option<Timeout>,
}

/// Dropping it terminates the worker.
struct Thread {
    worker: Worker,
    _listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn with_connection<T>(id: WorkerId, act: impl FnOnce(&mut WorkerConnection) -> T) -> T {
    CONNECTIONS.with_borrow_mut(|all| {
        let at = all.iter().position(|it| it.id == id).unwrap_or_else(|| {
            all.push(WorkerConnection {
                id,
                thread: None,
                backlog: Some(Vec::new()),
                retries: 0,
                retry: None,
            });
            all.len() - 1
        });
        act(&mut all[at])
    })
}

#[wasm_bindgen]
extern "C" {
    /// The worker that `site/boot.js` started while the page was arriving. Only one call gets it.
    #[wasm_bindgen(js_name = takeSimulationWorker)]
    fn take_simulation_worker() -> Option<Worker>;
}

pub fn start(id: WorkerId) {
    // Trunk names a worker's files after its binary.
    let name = match id.kind {
        WorkerKind::Simulation => "simulation",
        WorkerKind::Jobs => "jobs",
        WorkerKind::Picture => "picture",
        WorkerKind::Analysis => "analysis",
    };
    let started = (id.kind == WorkerKind::Simulation).then(take_simulation_worker);
    let worker = started.flatten().unwrap_or_else(|| {
        Worker::new(&site_file(&format!("{name}-worker_loader.js")))
            .expect("the address is relative to the page")
    });
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event| receive(id, &event));
    worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
    worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
    let _listener = listener;
    with_connection(id, |it| it.thread = Some(Thread { worker, _listener }));
}

pub fn post(id: WorkerId, message: &[u8]) {
    let message = Uint8Array::from(message).buffer();
    with_connection(id, |connection| connection.post(message.into()));
}

pub fn attach(id: WorkerId, file: &File) {
    with_connection(id, |connection| connection.post(file.into()));
}

pub fn stop(id: WorkerId) {
    CONNECTIONS.with_borrow_mut(|all| all.retain(|it| it.id != id));
}

fn receive(id: WorkerId, event: &web_sys::Event) {
    let Some(data) = event.dyn_ref().map(MessageEvent::data) else {
        let failure = with_connection(id, WorkerConnection::fail);
        return failure
            .into_iter()
            .for_each(|it| emit(Event::WorkerFailed(id, it)));
    };
    match data.as_string() {
        None => emit(match data.dyn_into() {
            Ok(file) => Event::FileMade(id, files::keep(file)),
            Err(buffer) => Event::Message(id, Uint8Array::new(&buffer).to_vec()),
        }),
        Some(word) if word == "listening" => with_connection(id, |connection| {
            for message in connection.backlog.take().unwrap_or_default() {
                connection.post(message);
            }
        }),
        Some(lock) => watch(id, lock, event.target()),
    }
}

/// A worker that the browser ends sends no event, but the lock that it holds comes free.
fn watch(id: WorkerId, lock: String, worker: Option<web_sys::EventTarget>) {
    emit_later(Box::pin(async move {
        locks::wait_until_free(&lock).await?;
        // The page takes the listener off a worker that it has terminated itself.
        worker?.unchecked_into::<Worker>().onmessage()?;
        Some(Event::WorkerFailed(id, WorkerFailure::Died))
    }));
}

impl WorkerConnection {
    /// A buffer moves to the worker, and a file is shared with it.
    fn post(&mut self, message: JsValue) {
        let moved = Array::from_iter(message.dyn_ref::<ArrayBuffer>());
        match (&mut self.backlog, &self.thread) {
            (Some(backlog), _) => backlog.push(message),
            (None, Some(Thread { worker, .. })) => worker
                .post_message_with_transfer(&message, &moved)
                .expect("a new buffer can be transferred"),
            (None, None) => {}
        }
    }

    /// The worker has reported an error. Gives the failure, unless it will be loaded again.
    fn fail(&mut self) -> Option<WorkerFailure> {
        self.thread = None;
        if self.backlog.is_none() {
            return Some(WorkerFailure::Died);
        }
        let Some(&wait) = RETRY_AFTER.get(self.retries) else {
            self.retries = 0;
            return Some(WorkerFailure::NotLoaded);
        };
        let id = self.id;
        self.retries += 1;
        self.retry = Some(Timeout::new(wait, move || start(id)));
        None
    }
}
