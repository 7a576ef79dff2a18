import { canonicalJson, compareText, sortBy } from '../../corpus/model/canonical.js';
import type { Change } from '../../corpus/model/change.js';
import { malformed } from './json-lines.js';

// Upgrades of one package have most of their changes in common. Each change is a line of that package's file, and a case
// lists its lines as runs, such as `1-40 42`. Their ids would be four times the size, and don't compress.

/** The distinct changes in the order of their file, and the runs of lines that any of them stand on. */
export function changeTable(all: readonly Change[]): { changes: Change[]; runsOf(own: readonly Change[]): string } {
  const texts = new Map(all.map((change) => [change, canonicalJson(change)]));
  const distinct = sortBy(
    new Map([...texts].map(([change, text]) => [text, change])),
    ([, { element }]) => element,
    ([text]) => text,
  );
  const lineOf = new Map<string | undefined, number>(distinct.map(([text], index) => [text, index + 1]));
  return {
    changes: distinct.map(([, change]) => change),
    runsOf: (own) => runsOf(own.flatMap((change) => lineOf.get(texts.get(change)) ?? [])),
  };
}

function runsOf(lines: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const line of sortBy(lines, (each) => each)) {
    const run = runs.at(-1);
    if (run?.[1] === line - 1) run[1] = line;
    else runs.push([line, line]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(' ');
}

/** In the order of their ids. */
export function changesOn(runs: string, changeAt: (line: number) => Change | undefined, place: string): Change[] {
  const changes: Change[] = [];
  let previous = 0;
  for (const run of runs.split(' ').filter(Boolean)) {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(run) ?? [];
    if (!(previous <= Number(first) && Number(first) <= Number(last)))
      throw malformed(place, `"${run}" is no run of lines`);
    previous = Number(last);
    for (let line = Number(first); line <= previous; line++) {
      const change = changeAt(line);
      if (!change) throw malformed(place, `there is no change on line ${line}`);
      changes.push(change);
    }
  }
  return changes.sort((a, b) => compareText(a.id, b.id));
}
