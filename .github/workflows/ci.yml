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
      - run: npx -y pnpm@10 install --frozen-lockfile
      - run: npx -y pnpm@10 test
      - run: npx -y pnpm@10 test:install
      - run: npx -y pnpm@10 lint
      - run: npx -y pnpm@10 typecheck
