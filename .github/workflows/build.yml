name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.100 --profile default && rustup default 1.100
      - uses: Swatinem/rust-cache@v2
      - name: Lint and test
        run: .ci/run
      - name: Package
        run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: stormbow-${{ matrix.os }}
          path: target/package/*.tar.gz
          if-no-files-found: error
      - name: Package for the browser
        if: runner.os == 'Linux'
        run: ./run package web
      - uses: actions/upload-pages-artifact@v3
        if: runner.os == 'Linux'
        with:
          path: target/package/web

  # The repository's settings must have GitHub Actions as the source of its Pages.
  publish:
    needs: build
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
