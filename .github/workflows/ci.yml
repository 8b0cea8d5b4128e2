name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.command }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - command: .ci/run
          - command: ./dev test-dist
            packages: gcc-mingw-w64-x86-64-win32
            upload: true
          - command: ./dev test-platforms windows-x86_64
            packages: gcc-mingw-w64-x86-64-win32 wine wine64
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - if: matrix.packages
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends ${{ matrix.packages }}
          # The test of a noexec temporary folder mounts one in a user namespace.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ${{ matrix.command }}
      - if: matrix.upload
        uses: actions/upload-artifact@v4
        with:
          name: dist
          path: build/dist

  # In Debian, whose archive serves the arm64 Java runtime that qemu runs.
  arm:
    name: ./dev test-platforms linux-aarch64
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends \
            gcc-mingw-w64-x86-64-win32 openjdk-17-jdk-headless python3-pip qemu-user
      - run: ./dev test-platforms linux-aarch64
