name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  PIP_DISABLE_PIP_VERSION_CHECK: "1"

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # the screen reader's test is written for Debian 12's Orca
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Let git read a checkout that the container doesn't own
        run: git config --system safe.directory "$GITHUB_WORKSPACE"
      - name: Tests with a real window and a screen reader, lint, translations and the wheel
        run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -q -r requirements.txt
      - run: python -m pytest

  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest, because a Linux build needs a C library as new as its builder's.
          - os: ubuntu-22.04
            program: dist/night-bazaar/night-bazaar
          - os: windows-latest
            program: dist/night-bazaar/night-bazaar.exe
          - os: macos-latest
            program: dist/Night Bazaar.app/Contents/MacOS/night-bazaar
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: python .ci/package dist
      - uses: actions/upload-artifact@v4
        with:
          name: night-bazaar-${{ runner.os }}-${{ runner.arch }}
          path: dist/night-bazaar-*
          if-no-files-found: error
          compression-level: 0 # it is an archive already
      - name: It solves a deal
        env:
          PROGRAM: ${{ matrix.program }}
        run: '"$PROGRAM" solve --deal carpet/2 --json | grep solution'
