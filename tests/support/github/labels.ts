import { type Feature, Refusal, type RestRequest } from './feature.js';
import { type PullStore, repositoryAt } from './pull-store.js';
import type { Repository } from './repositories.js';

export interface Label {
  repository: Repository;
  name: string;
  description?: string;
}

/** Labels, kept in `all`. As on GitHub, putting an unknown one on a pull request adds it to the repository. */
export function labels(store: PullStore, all: Label[]): Feature {
  const own = (request: RestRequest) => all.filter(({ repository }) => repository === repositoryAt(request));
  const named = (request: RestRequest, name: string) =>
    own(request).find((label) => label.name.toLowerCase() === name.toLowerCase());
  const restLabel = ({ name, description }: Label) => ({ name, description });

  return {
    routes: {
      'GET /repos/{owner}/{repo}/labels': (request) => ({ body: request.page(own(request)).map(restLabel) }),

      'POST /repos/{owner}/{repo}/labels': (request) => {
        const { name, description } = request.body;
        if (named(request, name)) throw new Refusal(422, 'Validation Failed: already_exists');
        all.push({ repository: repositoryAt(request), name, description });
        return { status: 201, body: { name, description } };
      },

      'DELETE /repos/{owner}/{repo}/labels/{name}': (request) => {
        const label = named(request, request.params.name!);
        if (!label) throw new Refusal(404, 'Not Found');
        all.splice(all.indexOf(label), 1);
        for (const pull of store.all) pull.labels = pull.labels.filter((name) => name !== label.name);
        return { status: 204 };
      },

      'POST /repos/{owner}/{repo}/issues/{issue_number}/labels': (request) => {
        const pull = store.at(request);
        for (const written of request.body.labels) {
          if (!named(request, written)) all.push({ repository: pull.repository, name: written });
          const { name } = named(request, written)!;
          if (pull.labels.includes(name)) continue;
          pull.labels.push(name);
          store.announce('pull_request', 'labeled', pull, { label: { name } });
        }
        return { body: pull.labels.map((name) => ({ name })) };
      },
    },
  };
}
