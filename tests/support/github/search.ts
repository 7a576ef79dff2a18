import { type Feature, Refusal } from './feature.js';

/** A file in the search index. The index may lag, so its repository may have been renamed or deleted since. */
export interface IndexedFile {
  repo: string;
  path: string;
  size: number;
  /** The words that find it. */
  text: string;
}

const languages: Record<string, RegExp> = { TypeScript: /\.tsx?$/, JavaScript: /\.jsx?$/ };

function matches({ path, size, text }: IndexedFile, term: string): boolean {
  const [qualifier = '', value] = term.split(':');
  if (value === undefined) return text.toLowerCase().includes(term.toLowerCase());
  if (qualifier === 'language') return languages[value]!.test(path);
  if (qualifier === 'filename') return path.split('/').at(-1) === value;
  const [, least, most] = /^size:(\d+)\.\.(\d+)$/.exec(term) ?? [];
  if (!least) throw new Refusal(422, `Validation Failed: ${term}`);
  return size >= Number(least) && size <= Number(most);
}

/** Code search with GitHub's cap of 1,000 hits a query, and the facts that a survey asks of a repository. */
export function codeSearch(index: IndexedFile[]): Feature {
  return {
    routes: {
      'GET /search/code': ({ query, page }) => {
        if (Number(query.get('page') ?? 1) * Number(query.get('per_page') ?? 30) > 1000) {
          throw new Refusal(422, 'Cannot access beyond the first 1000 results');
        }
        const terms = query.get('q')!.split(' ');
        const hits = index.filter((file) => terms.every((term) => matches(file, term)));
        const items = page(hits.slice(0, 1000)).map(({ repo, path }) => ({ path, repository: { full_name: repo } }));
        return { body: { total_count: hits.length, incomplete_results: false, items } };
      },
    },
    resolvers: {
      Repository: {
        isFork: ({ isFork = false }) => isFork,
        isArchived: ({ isArchived = false }) => isArchived,
        stargazerCount: ({ stargazerCount = 0 }) => stargazerCount,
      },
    },
  };
}
