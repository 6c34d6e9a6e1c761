//! The line to the simulation's worker. It numbers the commands that go down it.

use leptos::prelude::*;
use simulation::protocol::{Command, Reply, Request};

use crate::browser::worker::{Worker, WorkerError};

#[derive(Clone, Copy)]
pub struct Link {
    worker: StoredValue<Option<Worker>, LocalStorage>,
    serial: StoredValue<u64>,
}

impl Link {
    pub fn new() -> Self {
        Self {
            worker: StoredValue::new_local(None),
            serial: StoredValue::new(0),
        }
    }

    pub fn connect(self, receive: impl Fn(Result<Reply, WorkerError>) + 'static) {
        self.worker
            .set_value(Some(Worker::start("simulation-worker", receive)));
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
