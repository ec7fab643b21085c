name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The minimum version. The listing of the API also depends on it.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          # The release's commit vouches for its listings.
          fetch-depth: 0
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile default --target wasm32-unknown-unknown --no-self-update
      - if: runner.os == 'Linux'
        run: .ci/run
        env:
          # Ubuntu has Chromium only as a snap.
          CHROMIUM: /usr/bin/google-chrome
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          cargo xtask ci
          cargo xtask soak --games 300
          cargo xtask installs
      - run: cargo xtask dist
        env:
          # The links that these programs share open in the published site.
          INAROW_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - uses: actions/upload-artifact@v4
        with:
          name: inarow-${{ runner.os }}
          path: target/dist/*.tar.gz

  site:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    concurrency: site
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: inarow-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
