# A tag such as v0.1.1 builds the program for three systems, makes a release of them, and publishes the page.
#
# This workflow passes actionlint, but has never been run. Before the first tag, set the repository's Pages
# source to "GitHub Actions", and let tags deploy to its `github-pages` environment.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  program:
    strategy:
      matrix:
        include:
          # An older Ubuntu, so that the program runs with an older C library too.
          - { runner: ubuntu-22.04, name: linux-x86_64, archive: tar.gz }
          - { runner: macos-latest, name: macos-arm64, archive: tar.gz }
          - { runner: windows-latest, name: windows-x86_64, archive: zip }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked
      - run: .ci/smoke target/release/dwemthy
      - name: Check that the tag is the program's version
        run: test "$(target/release/dwemthy --version)" = "dwemthy ${GITHUB_REF_NAME#v}"
      - run: .ci/pack target/release "dwemthy-$GITHUB_REF_NAME-${{ matrix.name }}" ${{ matrix.archive }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: target/downloads/*.${{ matrix.archive }}

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: download-page
          path: web/dist/dwemthy.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  release:
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
