import { delimiter, dirname, join } from 'node:path';
import type { Detector } from '../detector.js';
import { filledIn, type Places } from './command-line.js';

type Environment = Record<string, string | undefined>;

/** The user's GitHub and npm credentials, under the names that their tools and CI runners give them. */
const credential =
  /(?:^|_)(?:GITHUB|GH|NPM|YARN|PNPM|BUN|NODE_AUTH|ACTIONS|INPUT)_(?:.*[_:])?(?:(?:AUTH)?TOKEN|PAT|AUTH|PASSWORD|SECRET|IDENT|KEY)(?:_|$)/i;

/** These say where the manifest, the cache or a repository is, or let a detector write to the CI job. */
const revealing =
  /^(?:CORPUS_|GIT_|INPUT_|npm_(?:package_|lifecycle_|command$|config_(?:argv|call|local_prefix)$)|(?:PWD|OLDPWD|INIT_CWD|_|SSH_AUTH_SOCK|RUNNER_WORKSPACE)$|GITHUB_(?:WORKSPACE|ACTION_PATH|EVENT_PATH|STEP_SUMMARY|OUTPUT|ENV|PATH|STATE)$)/;

/** The user's environment without what is withheld, and then with what the detector's file asks for. */
export function environmentOf(detector: Detector, places: Places, user: Environment = process.env): Environment {
  const entries = Object.entries(user).map(([name, value = '']) => ({ name, value }));
  const secrets = entries.filter(({ name, value }) => credential.test(name) && value.length >= 8);
  const passed = entries.filter(
    ({ name, value }) =>
      !credential.test(name) &&
      !revealing.test(name) &&
      !secrets.some((secret) => value.includes(secret.value)) &&
      !(/^npm_config_/i.test(name) && /:\/\/[^/\s]+@/.test(value)),
  );
  const environment: Environment = Object.fromEntries(passed.map(({ name, value }) => [name, value]));

  const pathName = passed.find(({ name }) => name.toUpperCase() === 'PATH')?.name ?? 'PATH';
  environment[pathName] = [...toolFolders(detector.here), user[pathName] ?? ''].filter(Boolean).join(delimiter);

  const asked = Array.isArray(detector.env)
    ? detector.env.map((name) => [name, null] as const)
    : Object.entries(detector.env);
  for (const [name, value] of asked) environment[name] = value === null ? user[name] : filledIn(value, places);
  return environment;
}

/** As in an npm script, tools that are installed beside the detector's file, or above it, are found by name. */
function toolFolders(folder: string): string[] {
  const own = join(folder, 'node_modules', '.bin');
  return dirname(folder) === folder ? [own] : [own, ...toolFolders(dirname(folder))];
}
