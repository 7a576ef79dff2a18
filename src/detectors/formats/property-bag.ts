import { z } from 'zod';
import { claimsSchema } from './finding-fields.js';

const { rung, severity } = claimsSchema.shape;

/** Claims in another tool's free-form properties. A value that isn't ours, such as `severity: high`, is the tool's own. */
export const propertyBagSchema = z
  .object({
    case: z.string().optional().catch(undefined),
    change: z.string().optional().catch(undefined),
    rung: rung.catch(undefined),
    severity: severity.catch(undefined),
  })
  .nullish();
