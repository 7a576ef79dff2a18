// What the table keeps of a score. A whole one lists every site.
import { rate } from '../dist/corpus/model/rate.js';

/** `score` must list its true positives. An edit or a finding on a site of any severity is right. */
export function ratesOf({ precision, counts, truePositives, misses, repairs, cases }, against) {
  const [found, missed] = [truePositives, misses].map((sites) =>
    sites.filter(({ severity }) => against.includes(severity)),
  );
  const causesOf = (sites) => new Set(sites.map((site) => `${site.case} ${site.change}`)).size;
  const findings = counts.truePositives + counts.falsePositives + counts.duplicates + counts.unjudged;
  return {
    precision,
    recall: rate(found.length, found.length + missed.length),
    recallByCause: rate(causesOf(found), causesOf([...found, ...missed])),
    unjudged: rate(counts.unjudged, findings),
    repairs: repairs && { repaired: repairs.repaired, byVerdict: repairs.byVerdict },
    unscored: cases.unscored,
  };
}
