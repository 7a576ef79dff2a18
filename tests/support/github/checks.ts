import { type Account, type Feature, Refusal, type RestRequest } from './feature.js';
import { type PullStore, timestamp } from './pull-store.js';

export interface CheckRun {
  id: number;
  app: Account;
  name: string;
  head_sha: string;
  status: string;
  conclusion?: string;
  completed_at?: string;
  output?: { title?: string; summary?: string; text?: string; annotations?: object[] };
}

function restCheckRun({ app, output: { annotations = [], ...output } = {}, ...run }: CheckRun) {
  return {
    ...run,
    app: { slug: app.login, name: app.login },
    output: { ...output, annotations_count: annotations.length },
  };
}

/** Check runs, kept in `all`. Only an app may make one. */
export function checks(store: PullStore, all: CheckRun[]): Feature {
  function at({ params }: RestRequest): CheckRun {
    const run = all.find(({ id }) => id === Number(params.check_run_id));
    if (!run) throw new Refusal(404, 'Not Found');
    return run;
  }

  function update(run: CheckRun, fields: Partial<CheckRun>) {
    const ending = fields.conclusion && { status: 'completed', completed_at: timestamp() };
    return restCheckRun(Object.assign(run, fields, ending));
  }

  return {
    routes: {
      'POST /repos/{owner}/{repo}/check-runs': ({ account, body }) => {
        if (!account.bot) throw new Refusal(403, 'You must authenticate via a GitHub App.');
        const run = { id: store.nextId(), app: account, name: body.name, head_sha: body.head_sha, status: 'queued' };
        all.push(run);
        return { status: 201, body: update(run, body) };
      },

      'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}': (request) => ({
        body: update(at(request), request.body),
      }),

      'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations': (request) => ({
        body: request.page(at(request).output?.annotations ?? []),
      }),

      'GET /repos/{owner}/{repo}/commits/{ref}/check-runs': ({ params, query, page }) => {
        const onCommit = all.filter((run) => run.head_sha === params.ref);
        const isLatest = (run: CheckRun) => onCommit.findLast(({ name }) => name === run.name) === run;
        const runs = query.get('filter') === 'all' ? onCommit : onCommit.filter(isLatest);
        return { body: { total_count: runs.length, check_runs: page(runs).map(restCheckRun) } };
      },
    },
  };
}
