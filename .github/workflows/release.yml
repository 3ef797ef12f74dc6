# On a tag such as v1.2.3: runs the tests, then builds, installs and self-tests every download, and
# attaches them to a draft release. Started by hand, it does all but the last.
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
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Some tests run earlier releases.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python packaging/build.py --version)"
      - name: Install
        run: |
          sudo apt-get update
          grep -v '^#' packaging/linux/build-packages.txt |
            xargs sudo apt-get install -y --no-install-recommends pulseaudio xdotool xvfb
          python -m pip install --editable ".[dev]"
      - run: python -m pytest --numprocesses auto

  linux:
    needs: tests
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm # A build needs as new a glibc as the system that made it.
    timeout-minutes: 30
    env:
      PYTHON: python
    steps:
      - uses: actions/checkout@v5
      - run: python -m pip install --editable ".[dev]"
      - run: packaging/check-bundle
      - run: python packaging/build.py --pack linux
      - name: Install and self-test
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ./dist/*.deb xauth xvfb
          xvfb-run /usr/bin/caribbean-desk self-test
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/

  windows:
    needs: tests
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - run: choco install nsis --yes --no-progress
      - run: python -m pip install --editable ".[dev]"
      - run: python packaging/build.py
      - name: Install, self-test and uninstall
        shell: pwsh
        run: |
          $program = "$env:LOCALAPPDATA\Programs\Caribbean Desk"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$program\caribbean-desk.exe" self-test
          if ($LASTEXITCODE) { throw "The self-test failed." }
          $windowed = Start-Process "$program\Caribbean Desk.exe" self-test -Wait -PassThru
          if ($windowed.ExitCode) { throw "The self-test failed with no console." }
          Start-Process "$program\uninstall.exe" /S -Wait
          if (Test-Path "$program\_internal") { throw "Uninstalling left files behind." }
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/

  macos:
    needs: tests
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - run: python -m pip install --prefer-binary --editable ".[dev]"
      - run: python packaging/build.py
      - name: Self-test from the disk image
        run: |
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Caribbean Desk.app/Contents/MacOS/caribbean-desk" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
