#!/usr/bin/env bash
# The last step of action.yml. Its inputs come as INPUT_* variables, which no detector is given.
set -euo pipefail

corpus() { node "$(dirname "$0")/../dist/src/cli/main.js" "$@"; }
output() { echo "$1=$2" >> "$GITHUB_OUTPUT"; }
need() { [ -n "$2" ] || { echo "error: the action needs the input \"$1\"" >&2; exit 2; }; }

folder=$(mktemp -d "$RUNNER_TEMP/corpus-results.XXXXXX")

if [ -n "$INPUT_SHARD" ]; then
  need detector "$INPUT_DETECTOR"
  run="$folder/shard-${INPUT_SHARD//\//-of-}.json"
  corpus run "$INPUT_MANIFEST" --detector "$INPUT_DETECTOR" --shard "$INPUT_SHARD" --out "$run"
  output run "$run"
  exit
fi

need baseline "$INPUT_BASELINE"
gate=(--baseline "$INPUT_BASELINE" --policy "$INPUT_POLICY" --markdown "$GITHUB_STEP_SUMMARY")
if [ "$INPUT_WARN_ONLY" = true ]; then gate+=(--warn-only); fi
output score "$folder/score.json"

if [ -n "$INPUT_RUNS" ]; then
  corpus score "$INPUT_MANIFEST" "$INPUT_RUNS" --out "$folder/score.json"
  corpus gate "$folder/score.json" "${gate[@]}"
else
  need detector "$INPUT_DETECTOR"
  output run "$folder/run.json"
  corpus check "$INPUT_MANIFEST" --detector "$INPUT_DETECTOR" --out "$folder/run.json" --score "$folder/score.json" "${gate[@]}"
fi
