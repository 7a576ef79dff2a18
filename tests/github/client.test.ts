import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { connectGitHub } from '../../src/github/client.js';
import { instantClock } from '../support/github/clock.js';
import { type Fault, faults, json } from '../support/github/faults.js';
import type { Feature } from '../support/github/feature.js';
import { type StandIn, startGitHub, user } from '../support/github/server.js';

let server: StandIn;
let labels: string[];

const labelling: Feature = {
  routes: {
    'GET /repos/{owner}/{repo}/labels': ({ page }) => ({ body: page(labels).map((name) => ({ name })) }),
    'POST /repos/{owner}/{repo}/labels': ({ body }) => {
      labels.push(body.name);
      return { status: 201, body: { name: body.name } };
    },
  },
};

beforeEach(async () => {
  labels = [];
  server = await startGitHub({ features: [labelling] });
  server.addRepository('acme/shop', { gitDir: 'unused', formerNames: ['acme/store'] });
});
afterEach(() => server.close());

function connect(env: Record<string, string | undefined> = {}) {
  const clock = instantClock();
  const notes: string[] = [];
  const notify = (note: string) => notes.push(note);
  const github = connectGitHub({ purpose: '--search', env: { ...server.env, ...env }, clock, notify });
  return { github, waits: clock.waits, notes };
}

const named = z.object({ name: z.string() });
type Client = ReturnType<typeof connectGitHub>;
const rest = (github: Client) => github.get('/repos/acme/shop', named);
const graphql = async (github: Client) =>
  (await github.query('{ repository(owner: "acme", name: "shop") { name } }', {}, z.object({ repository: named }))).data
    .repository;
const addLabel = { method: 'POST', path: '/repos/acme/shop/labels', body: { name: 'bug' }, reply: named } as const;
const withHeaders =
  (headers: Record<string, string>): Fault =>
  async (_request, answer) => ({ ...(await answer()), headers });

describe('settings', () => {
  it('tells no token from a bad one, and shows neither', async () => {
    expect(() => connect({ GITHUB_TOKEN: ' ' })).toThrow('--search needs a GitHub token, and no token is set');
    expect(() => connect({ GITHUB_TOKEN: 'two\nlines' })).toThrow(/^GITHUB_TOKEN is not a valid token[^\n]*$/);
    const { github } = connect({ GH_TOKEN: 'expired' });
    const message = 'GitHub rejected the token in GH_TOKEN (HTTP 401: Bad credentials)';
    await expect(rest(github)).rejects.toMatchObject({ kind: 'bad-token', message });
    await expect(graphql(github)).rejects.toMatchObject({ kind: 'bad-token', message });
  });

  it('hides a token that the server echoes', async () => {
    server.inject({ on: /./, fault: () => json(403, { message: `${user.token} may not` }) });
    await expect(rest(connect().github)).rejects.toThrow('(HTTP 403: *** may not)');
  });

  it("finds an Enterprise Server's GraphQL endpoint beside its REST root", async () => {
    const { github } = connect({ GITHUB_API_URL: `${server.url}/api/v3/` });
    await rest(github);
    await graphql(github);
    expect(server.requests.map(({ path }) => path)).toEqual(['/api/v3/repos/acme/shop', '/api/graphql']);
  });

  it('fails at once where no server listens', async () => {
    const gone = await startGitHub();
    await gone.close();
    const { github, waits } = connect(gone.env);
    await expect(rest(github)).rejects.toThrow(`cannot reach ${gone.url}`);
    expect(waits).toEqual([]);
  });
});

describe('reading', () => {
  it('follows pages to the end', async () => {
    labels = Array.from({ length: 201 }, (_, index) => `label ${index}`);
    const found = await connect().github.list('/repos/acme/shop/labels', z.array(named));
    expect(found.map(({ name }) => name)).toEqual(labels);
    expect(server.requests).toHaveLength(3);
  });

  it('follows a redirect on the same server, and no redirect or page link to another', async () => {
    const other = await startGitHub();
    const { github } = connect();
    server.inject({ on: /old/, fault: () => json(301, {}, { location: '/repos/acme/shop' }) });
    server.inject({ on: /moved/, fault: () => json(301, {}, { location: `${other.url}/user` }) });
    server.inject({ on: /labels/, fault: () => json(200, [], { link: `<${other.url}/user>; rel="next"` }) });
    expect(await github.get('/repos/acme/old', named)).toEqual({ name: 'shop' });
    await expect(github.get('/repos/acme/moved', named)).rejects.toThrow('points to another server');
    await expect(github.list('/repos/acme/shop/labels', z.array(named))).rejects.toThrow('points to another server');
    expect(other.requests).toEqual([]);
    await other.close();
  });

  it('keeps the good parts of a query when one repository is missing', async () => {
    const { data, missing } = await connect().github.query(
      'query($owner: String!) { a: repository(owner: $owner, name: "store") { name } b: repository(owner: $owner, name: "gone") { name } }',
      { owner: 'acme' },
      z.record(z.string(), named.nullable()),
    );
    expect(data).toEqual({ a: { name: 'shop' }, b: null });
    expect(missing).toMatchObject([{ type: 'NOT_FOUND', path: ['b'] }]);
  });

  it.each([
    ['a field that GitHub lacks', 'stars', 'Cannot query field "stars"'],
    ['a connection with no bound', 'labels { nodes { name } }', '`first` or `last`'],
    ['a page over 100', 'labels(first: 101) { nodes { name } }', '`first` or `last`'],
  ])('fails on a query with %s', async (_what, selection, message) => {
    const document = `{ repository(owner: "acme", name: "shop") { ${selection} } }`;
    await expect(connect().github.query(document, {}, z.unknown())).rejects.toThrow(message);
  });

  it('names the field of a reply that has the wrong shape, and finds nothing at a 404', async () => {
    const { github } = connect();
    await expect(github.get('/repos/acme/shop', z.object({ id: z.string() }))).rejects.toThrow('not as expected: id:');
    expect(await github.find('/repos/acme/gone', named)).toBeUndefined();
  });
});

describe('limits and passing faults', () => {
  const timedOut = () => json(200, { data: null, errors: [{ message: 'Something went wrong while executing' }] });

  it.each([
    ['a REST primary limit', rest, faults.primaryLimit(90), [90_000, 90_000]],
    ['RATE_LIMITED', graphql, faults.primaryLimit(30), [30_000, 30_000]],
    ['RATE_LIMIT', graphql, faults.primaryLimit(30, 'RATE_LIMIT'), [30_000, 30_000]],
    ['a secondary limit as 403', rest, faults.secondaryLimit(7), [7000, 7000]],
    ['a secondary limit as 429', rest, faults.secondaryLimit(7, 429), [7000, 7000]],
    ['a secondary limit as 200', graphql, faults.secondaryLimit(7, 200), [7000, 7000]],
    ['a secondary limit with no header', rest, faults.secondaryLimit(null), [60_000, 120_000]],
    ['a 502', rest, faults.badGateway(), [1000, 2000]],
    ['a cut-off REST reply', rest, faults.cutOff(), [1000, 2000]],
    ['a cut-off GraphQL reply', graphql, faults.cutOff(), [1000, 2000]],
    ['a query that timed out', graphql, timedOut, [1000, 2000]],
  ])('waits out %s, and says so', async (_what, read, fault, expected) => {
    server.inject({ on: /./, fault, times: 2 });
    const { github, waits, notes } = connect();
    expect(await read(github)).toEqual({ name: 'shop' });
    expect(waits).toEqual(expected);
    expect(notes).toEqual(expected.map((ms) => expect.stringContaining(` ${ms / 1000} s`)));
  });

  it('does not take data that speaks of a limit for one', async () => {
    server.inject({ on: /./, fault: () => json(200, { name: 'commit', message: 'Handle the secondary rate limit' }) });
    expect(await rest(connect().github)).toEqual({ name: 'commit' });
  });

  it("waits for a spent allowance before it asks again, on the server's clock, and holds up no other", async () => {
    const spent = {
      date: new Date(5_000_000).toUTCString(),
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': '5040',
    };
    server.inject({ on: /./, fault: withHeaders(spent) });
    const { github, waits } = connect();
    await rest(github);
    await graphql(github);
    expect(waits).toEqual([]);
    await rest(github);
    expect(waits).toEqual([40_000]);
  });

  it.each([
    [faults.badGateway(), 6],
    [faults.secondaryLimit(1), 11],
    [faults.secondaryLimit(86_400), 1],
  ])('gives up on a fault that lasts (%#)', async (fault, attempts) => {
    server.inject({ on: /./, fault, times: Infinity });
    await expect(graphql(connect().github)).rejects.toMatchObject({ kind: 'unavailable' });
    expect(server.requests).toHaveLength(attempts);
  });
});

describe('writing', () => {
  it('does not repeat a write whose answer was lost', async () => {
    server.inject({ on: /^POST/, fault: faults.lostAnswer() });
    await expect(connect().github.write(addLabel)).rejects.toMatchObject({ kind: 'unconfirmed' });
    expect(labels).toEqual(['bug']);
  });

  it.each([faults.lostAnswer(), faults.badGateway(), faults.cutOff(), faults.secondaryLimit(1)])(
    'writes exactly once when it can look for the effect (%#)',
    async (fault) => {
      server.inject({ on: /^POST/, fault });
      const { github } = connect();
      const ifUnsure = async () => (await github.list(addLabel.path, z.array(named)))[0];
      expect(await github.write({ ...addLabel, ifUnsure })).toEqual({ name: 'bug' });
      expect(labels).toEqual(['bug']);
    },
  );

  it('leaves a second between writes to a server that has limits', async () => {
    server.inject({ on: /./, fault: withHeaders({ 'x-ratelimit-limit': '5000' }), times: Infinity });
    const { github, waits } = connect();
    await Promise.all([github.write(addLabel), github.write(addLabel), github.write(addLabel)]);
    expect(waits).toEqual([1000, 1000]);
  });
});
