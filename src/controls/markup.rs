//! Pieces of markup that are compiled once, however often they are used.

use std::fmt::Write;

use leptos::prelude::*;
use life::analysis::Picture;

/// A view that is made again when the signals that it reads change.
pub fn live(view: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    fn erased(view: Box<dyn Fn() -> Option<AnyView> + Send>) -> AnyView {
        (move || view()).into_any()
    }
    erased(Box::new(view))
}

/// Text that follows the signals that it reads. In a view, each closure of a type of its own would
/// add three kilobytes to the page.
pub fn text(text: impl Fn() -> String + Send + 'static) -> Box<dyn Fn() -> String + Send> {
    Box::new(text)
}

pub fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// A paragraph that says why something could not be done.
pub fn alert(text: String) -> AnyView {
    view! { <p role="alert">{text}</p> }.into_any()
}

/// A pattern in a small square, with a name and a line about it.
pub fn specimen(picture: &Picture, name: &str, detail: &str) -> AnyView {
    // A small pattern keeps small cells, so that sizes compare.
    let side = picture.width.max(picture.height).max(5) + 2;
    let mut outline = String::new();
    for run in picture.cells.chunk_by(|a, b| (a.0 + 1, a.1) == *b) {
        // In halves of a cell, which can centre any pattern.
        let x = 2 * run[0].0 + side - picture.width;
        let y = 2 * run[0].1 + side - picture.height;
        _ = write!(outline, "M{x} {y}h{}v2H{x}z", 2 * run.len());
    }

    view! {
        <svg class="specimen" viewBox=format!("0 0 {0} {0}", 2 * side) aria-hidden="true">
            <path d=outline />
        </svg>
        <span class="specimen-text">
            <b>{name.to_owned()}</b>
            " "
            <small>{detail.to_owned()}</small>
        </span>
    }
    .into_any()
}
