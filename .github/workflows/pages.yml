name: Test and deploy to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-24.04
    # The tests take their browsers from Debian's packages. Ubuntu has two of them only as snaps.
    container: buildpack-deps:bookworm
    permissions:
      contents: read
      pages: read
    # The tests change HOME, and must still find Rust.
    env:
      CARGO_HOME: /root/.cargo
      RUSTUP_HOME: /root/.rustup
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: 1.100.1
          components: clippy, rustfmt
      # scripts/tools.sh uses it to install the versions in environment.yml.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-version: 2.8.1-0
          init-shell: none
      # The browser tests run against dist/, so the files that are uploaded are those that passed.
      - run: .ci/run
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # Firefox refuses to run as root with a home folder that belongs to another user.
          HOME: /root
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
