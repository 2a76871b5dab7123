# Runs the Rust and command tests on each desktop system, and builds both phone apps.
name: Test

on:
  push:
    branches: ["**"]
  pull_request:

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: Install WebKitGTK, and allow the user namespaces of the failing-disk tests
        if: runner.os == 'Linux'
        run: |
          bash scripts/setup.sh
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo test --locked
      - run: cargo build --locked --example host
      - run: npx playwright test --project commands

  phones:
    uses: ./.github/workflows/phones.yml
