import { z } from 'zod';

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  /** Undefined when there is no body, or it isn't whole JSON. */
  readonly body: unknown;
}

const complaintSchema = z.object({
  message: z.string().optional(),
  data: z.unknown().optional(),
  errors: z
    .array(
      z.union([
        z.string().transform((message) => ({ type: undefined, message })),
        z.object({ type: z.string().optional(), message: z.string().optional() }),
      ]),
    )
    .default([]),
});

function complaint({ body }: Reply): z.infer<typeof complaintSchema> {
  return complaintSchema.safeParse(body).data ?? { errors: [] };
}

/** What GitHub says is wrong, in its own words. */
export function complaintText(reply: Reply): string {
  const { message, errors } = complaint(reply);
  return [message, ...errors.map((error) => error.message)].filter(Boolean).join(': ').slice(0, 500);
}

/** A limit may arrive as 403 or 429, or from GraphQL as 200. The request was not carried out. */
export function isRateLimit(reply: Reply, isGraphql: boolean): boolean {
  const { status, headers } = reply;
  if (status === 429) return true;
  if (status === 403 && (headers.has('retry-after') || isExhausted(headers))) return true;
  if (status !== 403 && !(status === 200 && isGraphql)) return false;
  if (complaint(reply).errors.some(({ type }) => type === 'RATE_LIMITED' || type === 'RATE_LIMIT')) return true;
  return /secondary rate limit|rate limit (already )?exceeded|abuse detection/i.test(complaintText(reply));
}

/** Why the same request may well succeed next time, if it may. */
export function passingFault(reply: Reply, isGraphql: boolean): string | undefined {
  const { status, body } = reply;
  if (status >= 500 || status === 408) return `HTTP ${status}`;
  if (status >= 300 || status === 204) return undefined;
  if (body === undefined) return 'the reply was cut off, or is not JSON';
  if (!isGraphql) return undefined;
  const { data, errors } = complaint(reply);
  if (!data && errors.length === 0) return 'the reply holds no data';
  const gaveUp = errors.some(
    ({ type, message = '' }) => type === 'SERVICE_UNAVAILABLE' || /^(something went wrong|timedout)/i.test(message),
  );
  return gaveUp ? 'the query timed out' : undefined;
}

function isExhausted(headers: Headers): boolean {
  return headers.get('x-ratelimit-remaining') === '0';
}

/** Measured on GitHub's clock, since this machine's may be wrong. */
function millisecondsUntil(time: number, headers: Headers, now: number): number | undefined {
  const serverNow = Date.parse(headers.get('date') ?? '') || now;
  return Number.isNaN(time) ? undefined : Math.max(0, time - serverNow);
}

export function retryAfterMs(headers: Headers, now: number): number | undefined {
  const written = headers.get('retry-after');
  if (written === null) return undefined;
  return /^\d+(\.\d+)?$/.test(written) ? Number(written) * 1000 : millisecondsUntil(Date.parse(written), headers, now);
}

/** How long until a spent allowance is renewed. Undefined while some of it is left. */
export function resetMs(headers: Headers, now: number): number | undefined {
  if (!isExhausted(headers)) return undefined;
  return millisecondsUntil(Number.parseInt(headers.get('x-ratelimit-reset') ?? '', 10) * 1000, headers, now);
}
