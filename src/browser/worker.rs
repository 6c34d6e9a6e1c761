//! A web worker that speaks [`simulation::protocol`].

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use simulation::protocol::{decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::site::site_file;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("part of Lifeboard could not load, or has run out of memory")]
pub struct WorkerError;

/// Dropping it terminates the worker.
pub struct Worker {
    worker: web_sys::Worker,
    /// Messages that wait for the worker to say that it listens. `None` once it has.
    waiting: Rc<RefCell<Option<Vec<ArrayBuffer>>>>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    /// Starts the worker that Trunk has built from the binary `name`.
    pub fn start<Reply: DeserializeOwned>(
        name: &str,
        receive: impl Fn(Result<Reply, WorkerError>) + 'static,
    ) -> Self {
        let worker = web_sys::Worker::new(&site_file(&format!("{name}_loader.js")))
            .expect("the address is relative to the page");
        let waiting = Rc::new(RefCell::new(Some(Vec::new())));

        let (port, backlog) = (worker.clone(), waiting.clone());
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let Some(data) = event.dyn_ref().map(MessageEvent::data) else {
                return receive(Err(WorkerError));
            };
            if !data.is_string() {
                return receive(Ok(decode(&Uint8Array::new(&data).to_vec())));
            }
            for message in backlog.take().unwrap_or_default() {
                transfer(&port, &message);
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Self {
            worker,
            waiting,
            _listener: listener,
        }
    }

    pub fn post(&self, message: &impl Serialize) {
        let message = Uint8Array::from(encode(message).as_slice()).buffer();
        match &mut *self.waiting.borrow_mut() {
            Some(backlog) => backlog.push(message),
            None => transfer(&self.worker, &message),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

fn transfer(worker: &web_sys::Worker, message: &ArrayBuffer) {
    worker
        .post_message_with_transfer(message, &Array::of1(message))
        .expect("a new buffer can be transferred");
}
