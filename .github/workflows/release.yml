# At each version tag: builds hanoi for Windows, macOS and Linux, tries each binary, and publishes them as a release.
# Started by hand, it only builds and tries them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With the C runtime inside, so that it needs nothing installed.
          - { name: windows, os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static, ext: .exe }
          - { name: macos-apple, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-intel, os: macos-15-intel, target: x86_64-apple-darwin }
          - { name: linux, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    env:
      NAME: hanoi-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/hanoi${{ matrix.ext }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7

      - if: matrix.name == 'linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --target "$TARGET"

      - name: The tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: test "$("$BINARY" --version)" = "hanoi ${GITHUB_REF_NAME#v}"

      - name: Smoke test
        run: bash tests/smoke/run "$RUNNER_TEMP/smoke" "$PWD/$BINARY"

      - name: Pack, with the licences
        run: |
          mkdir "$NAME" archive
          cp "$BINARY" LICENSE templates/fonts/OFL.txt "$NAME"
          cargo +stable vendor --quiet --locked target/vendor >/dev/null
          {
            echo "This software is based in part on the work of the Independent JPEG Group."
            find target/vendor -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec tail -n +1 {} +
          } >"$NAME/NOTICES.txt"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archive/$NAME.zip" "./$NAME/*"
          else
            tar -czf "archive/$NAME.tar.gz" "$NAME"
          fi

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: archive/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hanoi-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" hanoi-* SHA256SUMS --verify-tag --generate-notes
