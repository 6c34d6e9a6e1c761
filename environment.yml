# The tools that scripts/tools.sh installs with micromamba when those on PATH do not serve. It reads
# the versions from here too when it installs one of them with cargo or pip.
channels:
  - conda-forge
dependencies:
  - binaryen=121
  - nodejs=26.10.0
  - cargo-deny=0.19.0
  - cppcheck=2.20.1
  - shellcheck=0.11.0
  - ruff=0.16.9
  - mypy=2.3.0
