# Runs the README's test command at each push and pull request.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The tests install Debian's browsers. Only the Rust that Cargo.toml names rebuilds the scripts byte for byte.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size=2g
    env:
      # Firefox refuses to run as root in a home folder that belongs to another user.
      HOME: /root
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v7

      - uses: actions/setup-node@v6
        with:
          node-version: 20

      # The tests use it to install actionlint and wasm-pack.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Let git read the checkout, which belongs to a user outside the container
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"

      - name: Test
        run: tests/run
