//! The browser's side of the editor: it carries out effects, and turns what happens into events.
//! It decides nothing.

pub mod clipboard;
pub mod covers;
mod database;
mod events;
pub mod fetch;
pub mod files;
pub mod focus;
pub mod letters;
mod lifecycle;
mod locks;
pub mod plates;
mod promise;
pub mod screen;
pub mod share_sheet;
pub mod site;
mod timers;
pub mod web_storage;
mod workers;

use editor::{Effect, Event};
use leptos::prelude::request_animation_frame;
use rand::TryRng;
use rand::rngs::SysRng;

use self::files::file_of;

/// From now on, whatever happens in the browser goes to `receive`.
pub fn start(receive: fn(Event)) {
    events::connect(receive);
    lifecycle::listen();
    screen::listen();
}

pub fn carry_out(effect: Effect) {
    match effect {
        Effect::StartWorker(worker) => workers::start(worker),
        Effect::Post(worker, message) => workers::post(worker, &message),
        Effect::Attach(worker, file) => workers::attach(worker, file_of(&file)),
        Effect::StopWorker(worker) => workers::stop(worker),
        Effect::Store {
            request,
            body,
            now,
            new_id,
        } => database::run(request, body, now, new_id),
        Effect::LockRecord(id) => locks::lock_record(id),
        Effect::CheckPersistence { may_ask } => database::check_persistence(may_ask),
        Effect::Remember(note, text) => web_storage::set(note, &text),
        Effect::ReadFile(request, file) => files::read(request, file_of(&file)),
        Effect::Fetch(request, address) => fetch::for_editor(request, address),
        Effect::ShowFilePicker => files::show_picker(),
        Effect::Download { name, bytes } => files::download(&files::file(&name, &bytes)),
        Effect::DownloadFile(file) => files::download(file_of(&file)),
        Effect::ReadClipboard(request) => clipboard::read(request),
        Effect::BeginCopy(request) => clipboard::begin_copy(request),
        Effect::FinishCopy(request, text) => {
            clipboard::finish_copy(request, text.as_ref().map(file_of))
        }
        Effect::SetTimer(timer, milliseconds) => timers::set(timer, milliseconds),
        Effect::AwaitPaint => request_animation_frame(|| events::emit(Event::Painted)),
        Effect::FocusBoard => focus::hand_to_board(),
        Effect::FullScreen(is_wanted) => screen::fill(is_wanted),
        Effect::DropFragment => site::drop_fragment(),
        Effect::AskBeforeLeaving => lifecycle::ask_before_leaving(),
    }
}

/// Milliseconds since 1970 began, UTC.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_seed() -> u64 {
    SysRng
        .try_next_u64()
        .expect("browsers have a source of randomness")
}
