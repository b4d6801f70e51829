# Builds every download for a tag such as v0.2.0, and attaches them to a draft release.
# It is checked with actionlint, but has not been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # The older the builder's glibc, the more systems the program runs on.
          - { system: linux, runner: ubuntu-22.04, targets: x86_64-unknown-linux-gnu }
          - { system: windows, runner: ubuntu-24.04, targets: x86_64-pc-windows-gnu }
          - { system: macos, runner: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
          - { system: web, runner: ubuntu-24.04, targets: wasm32-unknown-unknown }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup toolchain install 1.96.0 --profile minimal --target ${{ matrix.targets }}
          rustup default 1.96.0
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: tools/package ${{ matrix.system }}
      - if: matrix.system == 'web'
        run: cd dist && zip -r "conewatch-${GITHUB_REF_NAME#v}-web.zip" web
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
