name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  # The workspace's rust-version: a newer clippy must not fail an unchanged tree.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  compat:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The release that it compares with is an earlier commit.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: sudo apt-get update && sudo apt-get install --yes libasound2t64 libudev1
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask compat

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        task: [cross, web --check]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}
      - run: cargo xtask ${{ matrix.task }}
      - name: The scripts were checked against the module's own types
        run: git diff --exit-code crates/web/page
