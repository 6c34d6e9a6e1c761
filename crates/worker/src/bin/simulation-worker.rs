//! Hosts the [`Simulation`]. After each slice of work it posts itself a message, so that the
//! page's requests get their turn; a timer would wait for 4 ms each time.
//!
//! A newcomer's first generations need no fast engine. `scripts/split` moves all the code that only
//! [`install_engines`] leads to into a module of its own, which is fetched when it would help.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use protocol::{Command, Message, Reply, RequestId};
use simulation::Simulation;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::MessageChannel;
use worker::page;

/// Milliseconds between two attempts to fetch the engines.
const RETRY_AFTER: f64 = 1000.0;

/// The user hears of it when so many have failed.
const QUIET_ATTEMPTS: u32 = 3;

type WarmUp = fn(&mut Simulation) -> bool;

#[wasm_split(engines, fallible)]
fn install_engines() -> Result<WarmUp, SplitLoaderError> {
    life::engine::install();
    Ok(Simulation::warm_up)
}

#[derive(Clone, Copy)]
enum Engines {
    Missing { failures: u32, not_before: f64 },
    Fetching,
    Installed(WarmUp),
}

struct Host {
    simulation: RefCell<Simulation>,
    engines: Cell<Engines>,
    last_request: Cell<RequestId>,
    clock: Box<dyn Fn() -> f64>,
    reminders: MessageChannel,
    is_reminded: Cell<bool>,
}

impl Host {
    fn receive(self: &Rc<Self>, message: Message<Command>) {
        if matches!(message.body, Command::WarmUp) {
            self.fetch_engines();
        }
        self.last_request.set(message.request);
        self.simulation.borrow_mut().handle(message, &self.clock);
        if self.is_reminded.get() {
            self.reply()
        } else {
            self.work()
        }
    }

    fn work(self: &Rc<Self>) {
        let has_more = self.simulation.borrow_mut().work(&self.clock);
        self.reply();
        if has_more {
            self.fetch_engines();
        }
        if (has_more || self.warm_up()) && !self.is_reminded.replace(true) {
            self.reminders
                .port1()
                .post_message(&JsValue::NULL)
                .unwrap_throw();
        }
    }

    fn warm_up(&self) -> bool {
        matches!(self.engines.get(), Engines::Installed(warm_up) if warm_up(&mut self.simulation.borrow_mut()))
    }

    fn reply(self: &Rc<Self>) {
        let replies = self.simulation.borrow_mut().replies();
        for reply in replies {
            page::send(&reply);
            if matches!(reply.body, Reply::Ruled(rule) if !life::kernel::is_built_in(&rule)) {
                self.fetch_engines();
            }
        }
    }

    /// Does nothing if they are here or on their way, or have only just failed to come.
    fn fetch_engines(self: &Rc<Self>) {
        let failures = match self.engines.get() {
            Engines::Missing {
                failures,
                not_before,
            } if (self.clock)() >= not_before => failures,
            _ => return,
        };
        self.engines.set(Engines::Fetching);
        let host = self.clone();
        spawn_local(async move {
            match install_engines().await {
                Ok(warm_up) => host.engines.set(Engines::Installed(warm_up)),
                Err(_) => host.miss_engines(failures + 1),
            }
            host.work();
        });
    }

    fn miss_engines(&self, failures: u32) {
        let not_before = (self.clock)() + RETRY_AFTER;
        self.engines.set(Engines::Missing {
            failures,
            not_before,
        });
        if failures == QUIET_ATTEMPTS {
            let warning = "Part of Lifeboard could not load, so long runs are slow. \
                           They will speed up once the connection is back.";
            page::send(&Message {
                request: self.last_request.get(),
                body: Reply::Warned(warning.to_owned()),
            });
        }
    }
}

fn main() {
    let host = Rc::new(Host {
        simulation: RefCell::default(),
        engines: Cell::new(Engines::Missing {
            failures: 0,
            not_before: 0.0,
        }),
        last_request: Cell::default(),
        clock: Box::new(page::clock()),
        reminders: MessageChannel::new().unwrap_throw(),
        is_reminded: Cell::new(false),
    });
    let reminded = host.clone();
    let on_reminder = Closure::<dyn Fn()>::new(move || {
        reminded.is_reminded.set(false);
        reminded.work();
    });
    host.reminders
        .port2()
        .set_onmessage(Some(on_reminder.into_js_value().unchecked_ref()));
    page::hold_lock();
    worker::serve(move |message| host.receive(message));
}
