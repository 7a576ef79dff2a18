import { seeded } from '../corpus/model/random.js';
import type { Interval } from './score-format.js';

/** Below this, resampling gives so few distinct draws that the interval would promise more than the data holds. */
export const fewestRepositories = 5;
const resamples = 1000;
const tail = 0.025 * resamples;

/** One repository's share of a rate. */
export interface Share {
  readonly part: number;
  readonly n: number;
}

/** A 95% percentile interval from resampling whole repositories, since the sites of one are not independent. */
export function bootstrap(shares: readonly Share[], seed: number): Interval {
  const sample = shares.filter(({ n }) => n > 0).sort((a, b) => a.n - b.n || a.part - b.part);
  const repositories = sample.length;
  if (repositories < fewestRepositories) return { low: null, high: null, repositories };

  const random = seeded('bootstrap', seed);
  const rates = Float64Array.from({ length: resamples }, () => {
    let [part, n] = [0, 0];
    for (let draw = 0; draw < repositories; draw++) {
      const share = random.pick(sample);
      part += share?.part ?? 0;
      n += share?.n ?? 0;
    }
    return part / n;
  }).sort();
  return { low: rates.at(tail - 1) ?? null, high: rates.at(-tail) ?? null, repositories };
}
