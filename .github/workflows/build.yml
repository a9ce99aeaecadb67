name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Linux
            runner: ubuntu-24.04
            program: dist/myst-desktop/myst-desktop
          - name: Windows
            runner: windows-latest
            program: dist/myst-desktop/myst-desktop.exe
          - name: macOS
            runner: macos-latest
            program: dist/Myst Desktop.app/Contents/MacOS/myst-desktop
    env:
      QT_QPA_PLATFORM: offscreen
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/requirements.txt
      - name: Lint and check types
        if: matrix.name == 'Linux'
        run: python packaging/dev.py check
      - name: Test
        run: python packaging/dev.py test
      - name: Build
        run: python packaging/dev.py build
      - name: Smoke-test the build
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" smoke-test build/smoke.png
          test -s build/smoke.png
      - name: Build and smoke-test the single file
        run: |
          python packaging/dev.py build --onefile
          dist/onefile/myst-desktop smoke-test build/smoke-onefile.png
          test -s build/smoke-onefile.png
      - uses: actions/upload-artifact@v4
        with:
          name: myst-desktop-${{ matrix.name }}
          if-no-files-found: error
          path: |
            dist/*.zip
            dist/*.tar.gz
            dist/onefile/
            build/smoke*.png
