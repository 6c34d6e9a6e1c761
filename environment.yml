# The tools that scripts/tools.sh installs with micromamba when those on PATH do not serve.
channels:
  - conda-forge
dependencies:
  - rust=1.96
  - rust-std-wasm32-unknown-unknown=1.96
  - trunk=0.21
  - binaryen
  - nodejs=24
  - cargo-deny=0.19
  - cppcheck
  - shellcheck
  - ruff=0.16
  - mypy=2.3
