//! The line to the simulation's worker. It numbers the commands that go down it.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use simulation::protocol::{Command, Reply, Request};

use crate::browser::locks;
use crate::browser::worker::{Worker, WorkerError};

type Receiver = Rc<dyn Fn(Result<Reply, WorkerError>)>;

#[derive(Clone, Copy)]
pub struct Link {
    worker: StoredValue<Option<Worker>, LocalStorage>,
    receiver: StoredValue<Receiver, LocalStorage>,
    /// How many workers have been started.
    started: StoredValue<u32>,
    serial: StoredValue<u64>,
}

impl Link {
    pub fn new() -> Self {
        Self {
            worker: StoredValue::new_local(None),
            receiver: StoredValue::new_local(Rc::new(|_| {})),
            started: StoredValue::new(0),
            serial: StoredValue::new(0),
        }
    }

    pub fn connect(self, receive: impl Fn(Result<Reply, WorkerError>) + 'static) {
        self.receiver.set_value(Rc::new(receive));
        self.restart();
    }

    /// Puts a new worker in the place of any that there was.
    pub fn restart(self) {
        *self.started.write_value() += 1;
        let receive = self.receiver.get_value();
        let worker = Worker::start("simulation-worker", move |reply| receive(reply));
        self.worker.set_value(Some(worker));
    }

    /// A worker that the browser ends sends no event, but its lock comes free.
    pub fn watch(self, lock: String) {
        let started = self.started.get_value();
        spawn_local(async move {
            if locks::wait_for(&lock).await.is_some() && started == self.started.get_value() {
                self.receiver.get_value()(Err(WorkerError));
            }
        });
    }

    /// Gives the command's serial number. A frame with that number or a higher one includes it.
    pub fn ask(self, command: Command) -> u64 {
        let serial = self.serial.get_value() + 1;
        self.serial.set_value(serial);
        if let Some(worker) = &*self.worker.read_value() {
            worker.post(&Request { serial, command });
        }
        serial
    }

    /// Sends a command whose outcome nothing waits for.
    pub fn tell(self, command: Command) {
        self.ask(command);
    }
}
