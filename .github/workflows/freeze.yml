# Freezes one recipe over several machines. After a fault, "Re-run failed jobs" labels only what is left.
name: freeze
on:
  workflow_dispatch:
    inputs:
      recipe:
        description: The path of the recipe
        default: corpus/recipes/v2.yaml
      record-faults:
        description: Record a source that is unreachable, or takes too much time or memory, as excluded
        type: boolean
        default: false
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    env:
      CORPUS_CACHE: /tmp/corpus-cache
      KEY: freeze-${{ inputs.recipe }}-${{ matrix.shard }}-
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - uses: actions/cache/restore@v4
        with:
          path: ${{ env.CORPUS_CACHE }}
          key: ${{ env.KEY }}${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ${{ env.KEY }}
      - name: Freeze
        # A job is ended after 360 minutes, and would then save nothing.
        timeout-minutes: 330
        env:
          RECIPE: ${{ inputs.recipe }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          RECORD_FAULTS: ${{ inputs.record-faults && 'yes' || '' }}
          GITHUB_TOKEN: ${{ github.token }}
        run: node dist/src/cli/main.js freeze "$RECIPE" --shard "$SHARD" --out "$RUNNER_TEMP/shard" ${RECORD_FAULTS:+--record-faults}
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: ${{ env.CORPUS_CACHE }}
          key: ${{ env.KEY }}${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shard
          overwrite: true
  merge:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
      - name: Merge
        run: node dist/src/cli/main.js merge "$RUNNER_TEMP"/shards/shard-* --out "$RUNNER_TEMP/manifest"
      - uses: actions/upload-artifact@v4
        with:
          name: manifest
          path: ${{ runner.temp }}/manifest
          include-hidden-files: true
          overwrite: true
