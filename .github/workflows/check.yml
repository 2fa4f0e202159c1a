name: check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    # .ci/run installs Debian's packages, as root.
    container: debian:bookworm
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git maven
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: .ci/run

  # Most tests need Linux's tools, so this runs every command instead, and the tests that need none.
  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: plinth.cmd --version
        shell: cmd
      - run: platform-windows/windows-check
        shell: bash
      - run: >-
          mvn -B -ntp verify -Dplinth.productOnly
          -Dtest=CmdArgumentsTest,FolderWatcherTest,RetryingFilesTest,WindowsPlatformTest
          -Dit.test=CmdScriptIT,FolderPlatformIT
          -Dsurefire.failIfNoSpecifiedTests=false -Dfailsafe.failIfNoSpecifiedTests=false
        shell: bash
