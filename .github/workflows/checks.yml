# Everything that a change must pass, on every push and pull request.
name: Checks

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    container:
      image: python:3.11-bookworm
      options: --privileged --init # The network lab makes namespaces and mounts.
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Some tests run earlier releases.
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  newest-python: # The job above has no way to fetch it.
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    container:
      image: python:3.15-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/check-newest-python
