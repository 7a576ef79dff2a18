// What the table keeps of a score. A whole one lists every site.
import { groupBy } from '../dist/corpus/model/canonical.js';
import { rate } from '../dist/corpus/model/rate.js';
import { isCauseFound } from '../dist/scorer/tally.js';

export const unjudgedShare = ({ truePositives, falsePositives, duplicates, unjudged }) =>
  rate(unjudged, truePositives + falsePositives + duplicates + unjudged);

/** `score` must list its true positives. An edit or a finding on a site of any severity is right. */
export function ratesOf({ precision, counts, truePositives, misses, repairs, cases }, against) {
  const [found, missed] = [truePositives, misses].map((sites) =>
    sites.filter(({ severity }) => against.includes(severity)),
  );
  const hits = new Set(found);
  const causes = [...groupBy([...found, ...missed], (site) => `${site.case} ${site.change}`).values()];
  const causesFound = causes.filter((own) =>
    isCauseFound(own[0].kind, own.filter((site) => hits.has(site)).length, own.length),
  );
  return {
    precision,
    recall: rate(found.length, found.length + missed.length),
    recallByCause: rate(causesFound.length, causes.length),
    unjudged: unjudgedShare(counts),
    repairs: repairs && {
      repaired: repairs.repaired,
      repairedByCause: repairs.repairedByCause,
      byVerdict: repairs.byVerdict,
    },
    unscored: cases.unscored,
  };
}
