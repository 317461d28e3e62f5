name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Install oiiotool, which checks our image readers and writers, and Redis for the farm
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends openimageio-tools redis-server
      - run: npx -y pnpm@10 install --frozen-lockfile
      # The corpus of public files is not in the repository. The run ends with a warning for each thing that it lacks.
      - name: Test, without the comparisons that need the corpus
        run: npx -y pnpm@10 test
      - name: Test the site, without the long comparisons that need the corpus
        run: npx -y pnpm@10 test:full
      - run: npx -y pnpm@10 test:install
      - run: npx -y pnpm@10 lint
      - run: npx -y pnpm@10 typecheck
