# One run over several machines. To use it elsewhere, point `uses: ./` at this repository and change the three variables.
name: matrix
on:
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 1"
permissions:
  contents: read
env:
  INPUT_MANIFEST: starter
  INPUT_DETECTOR: syntax
  INPUT_BASELINE: manifests/baselines/starter/syntax.json
jobs:
  run:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - id: corpus
        uses: ./
        with:
          manifest: ${{ env.INPUT_MANIFEST }}
          detector: ${{ env.INPUT_DETECTOR }}
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: run-${{ matrix.shard }}
          path: ${{ steps.corpus.outputs.run }}
  gate:
    needs: run
    # A skipped job counts as passed. With a shard missing, this one runs and fails.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          pattern: run-*
          merge-multiple: true
          path: ${{ runner.temp }}/runs
      - uses: ./
        with:
          manifest: ${{ env.INPUT_MANIFEST }}
          runs: ${{ runner.temp }}/runs
          baseline: ${{ env.INPUT_BASELINE }}
