//! What the workers share: talking to the page, and compiling rules to WebAssembly.

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "the kernel needs simd128, and a RUSTFLAGS variable replaces the flag in .cargo/config.toml"
);

pub mod collection;
mod compiler;
mod emit;
pub mod page;

use protocol::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Starts a worker, which from now on hands each of the page's messages to `receive`.
pub fn serve<T: DeserializeOwned>(receive: impl FnMut(Message<T>) + 'static) {
    life::kernel::install(compiler::compile);
    page::listen(receive);
}

/// Starts a worker that carries out each request to its end, and names it in every reply.
pub fn serve_jobs<Job: DeserializeOwned, Reply: Serialize>(
    carry_out: impl Fn(Job, &dyn Fn(Reply)) + 'static,
) {
    serve(move |Message { request, body }| {
        carry_out(body, &|body| page::send(&Message { request, body }))
    });
}
