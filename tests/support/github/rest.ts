import { json, type LoggedRequest, type Wire } from './faults.js';
import { type Context, type Feature, Refusal } from './feature.js';
import { conformingReply, requestFault } from './openapi.js';

function match(route: string, request: string): Record<string, string> | undefined {
  const pattern = route.replace(
    /\{(\w+)\}/g,
    (_all, name) => `(?<${name}>${name === 'ref' || name === 'path' ? '.+' : '[^/]+'})`,
  );
  const found = new RegExp(`^${pattern}$`).exec(request);
  if (!found) return undefined;
  return Object.fromEntries(Object.entries(found.groups ?? {}).map(([key, it]) => [key, decodeURIComponent(it)]));
}

/** Finds the route, and holds both the request and the reply to GitHub's OpenAPI description. */
export async function answerRest(
  request: LoggedRequest,
  features: Feature[],
  context: Context,
  maxPage: number,
): Promise<Wire> {
  const url = new URL(request.path, context.url);
  const query = url.searchParams;
  const headers: Record<string, string> = {};

  function page<T>(items: T[]): T[] {
    const size = Math.min(Number(query.get('per_page') ?? 30), maxPage);
    const number = Number(query.get('page') ?? 1);
    const next = new URL(url);
    next.searchParams.set('page', String(number + 1));
    if (number * size < items.length) headers.link = `<${next}>; rel="next"`;
    return items.slice((number - 1) * size, number * size);
  }

  for (const [route, answer] of features.flatMap(({ routes = {} }) => Object.entries(routes)).reverse()) {
    const params = match(route, `${request.method} ${url.pathname.replace(/^\/api\/v3/, '')}`);
    if (!params) continue;
    const fault = requestFault(route, query, request.body);
    if (fault) throw new Refusal(422, `Invalid request: ${fault}`);
    const { status = 200, body } = await answer({ ...context, params, query, body: request.body, page });
    return json(status, conformingReply(route, status, body), headers);
  }
  throw new Refusal(404, 'Not Found');
}
