import { z } from 'zod';

/** A rate and what it is over. Over nothing it is null, never 0 or 1. */
export const rateSchema = z.object({ value: z.number().nullable(), n: z.int().min(0) });
export type Rate = z.infer<typeof rateSchema>;

export function rate(part: number, n: number): Rate {
  return { value: n === 0 ? null : part / n, n };
}

/** Three decimals that never round an imperfect rate to 1.000, or a rate above zero to 0.000. */
export function formatRatio(value: number | null): string {
  if (value === null) return 'n/a';
  return (value > 0 && value < 1 ? Math.min(Math.max(value, 0.001), 0.999) : value).toFixed(3);
}

export function formatRate({ value, n }: Rate): string {
  return `${formatRatio(value)} (n=${n})`;
}
