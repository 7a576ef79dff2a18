import { z } from 'zod';
import { rateSchema } from '../../corpus/model/rate.js';
import { newErrorSchema, repairVerdicts, siteRepairSchema } from '../../corpus/model/repair.js';
import { origins } from '../../corpus/model/vocabulary.js';

const count = z.int().min(0);

const repairRatesSchema = z.object({
  /** Over the breaking sites that have a right repair. */
  repaired: rateSchema,
  /** Over the changes of a case that have such sites. One counts if all of them are repaired. */
  repairedByCause: rateSchema.optional(),
  silenced: rateSchema,
  /** Over the cases that have such a site. */
  passed: rateSchema,
  byVerdict: z.record(z.enum(repairVerdicts), count),
  newErrors: count,
  /** Edited statements that bear on no site. They are the patch's false positives, and fail no case. */
  needlessEdits: count,
  leftOut: count,
});
export type RepairRates = z.infer<typeof repairRatesSchema>;

export const repairedCaseSchema = z.object({
  case: z.string(),
  source: z.string(),
  origin: z.enum(origins),
  /** `open` is for a case where only unjudged sites stand in the way. */
  result: z.enum(['passed', 'open', 'failed']),
  /** Why the case has no patch to judge. */
  cause: z.string().optional(),
  newErrors: count,
  needlessEdits: count,
  errors: z.array(newErrorSchema),
  sites: z.array(siteRepairSchema),
});
export type RepairedCase = z.infer<typeof repairedCaseSchema>;

export const repairsSchema = repairRatesSchema.extend({
  byOrigin: z.partialRecord(z.enum(origins), repairRatesSchema),
  /** Some cases froze no replacements, so they were judged by the guides that ship with this version of corpus. */
  usesShippedGuides: z.boolean(),
  cases: z.array(repairedCaseSchema),
});
export type Repairs = z.infer<typeof repairsSchema>;
