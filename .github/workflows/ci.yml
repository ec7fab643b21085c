name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      # The minimum version. The listing of the API also depends on it.
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
        with:
          # The release's commit vouches for its listings.
          fetch-depth: 0
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile default --no-self-update
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          cargo xtask ci
          cargo xtask soak --games 300
          cargo xtask installs
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: inarow-${{ runner.os }}
          path: target/dist/*.tar.gz
