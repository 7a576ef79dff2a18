# Fails a pull request that lowers the detector's precision. It needs manifest/ and baseline.json to be committed,
# and api-break-corpus among the devDependencies.
name: corpus
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  precision-floor:
    runs-on: ubuntu-latest
    env:
      CORPUS_CACHE: /tmp/corpus-cache
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: ${{ env.CORPUS_CACHE }}
          key: corpus-${{ hashFiles('manifest/digest.txt') }}
          restore-keys: corpus-
      - run: npm ci
      - run: >-
          npx --no-install corpus check manifest --detector detector.yaml --baseline baseline.json
          --markdown "$GITHUB_STEP_SUMMARY"
