//! What the workers share: talking to the page, and compiling rules to WebAssembly.

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "the kernel needs simd128, and a RUSTFLAGS variable replaces the flag in .cargo/config.toml"
);

pub mod compiler;
mod emit;
pub mod page;
