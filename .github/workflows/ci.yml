name: ci
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22]
    env:
      CORPUS_CACHE: /tmp/corpus-cache
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # .ci/run installs actionlint with micromamba.
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ${{ env.CORPUS_CACHE }}
          key: corpus-${{ hashFiles('manifests/starter/digest.txt') }}
          restore-keys: corpus-
      - run: .ci/run
