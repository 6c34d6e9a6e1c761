//! What the workers share: talking to the page, and compiling rules to WebAssembly.

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "the kernel needs simd128, and a RUSTFLAGS variable replaces the flag in .cargo/config.toml"
);

mod compiler;
mod emit;
pub mod page;

/// Starts a worker, which from now on hands each of the page's messages to `receive`.
pub fn serve<T: serde::de::DeserializeOwned>(receive: impl FnMut(T) + 'static) {
    life::kernel::install(compiler::compile);
    page::listen(receive);
}
