name: Release

# A version tag drafts a release. A run started by hand only builds the packages.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  dist:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux binary runs only on a C library at least as new as the one it was built with.
          - os: ubuntu-24.04
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - name: Give the container a compiler and rustup
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes ca-certificates curl dpkg-dev gcc git libasound2 libudev1
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Match the tag to the game's version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid -p plinkton | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: cargo xtask dist --maintainer "$GITHUB_REPOSITORY_OWNER <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>"
      - name: Install and start the .deb
        if: runner.os == 'Linux'
        run: DEBIAN_FRONTEND=noninteractive apt-get install --yes ./target/dist/*.deb && plinkton --help
      - name: Unpack the .app, and verify a replay with it
        if: runner.os == 'macOS'
        run: |
          ditto -x -k target/dist/*.zip unpacked
          codesign --verify unpacked/Plinkton.app
          lipo unpacked/Plinkton.app/Contents/MacOS/plinkton -verify_arch arm64 x86_64
          unpacked/Plinkton.app/Contents/MacOS/plinkton verify tests/samples/replay-2.replay
      - name: Verify a replay through the console's twin
        if: runner.os == 'Windows'
        run: target/release/plinkton-console.exe verify tests/samples/replay-2.replay
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [ci, dist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum plinkton* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes plinkton* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
