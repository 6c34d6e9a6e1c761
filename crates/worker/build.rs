//! Generated kernels are added to the function table, so it must be able to grow.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--growable-table");
    }
}
