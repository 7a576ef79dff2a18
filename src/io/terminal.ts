import { inert } from '../../corpus/model/inert.js';

const secretVariables = ['GITHUB_TOKEN', 'GH_TOKEN', 'NPM_TOKEN', 'NODE_AUTH_TOKEN', 'CORPUS_REPLY_TOKEN'];

/** Changes nothing else, so the text can still be parsed. */
export function withoutTokens(text: string): string {
  const secrets = secretVariables.map((name) => process.env[name] ?? '').filter((secret) => secret.length >= 8);
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}

/** Hides the user's tokens, and the credentials of any URL. */
export function redact(text: string): string {
  return withoutTokens(text).replace(/(https?:\/\/)[^\s/@]+@/g, '$1***@');
}

const safeLines = (text: string): string => `${redact(text).split('\n').map(inert).join('\n')}\n`;

/** A result, on stdout. */
export function print(text: string): void {
  process.stdout.write(safeLines(text));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Progress, on stderr. */
export function progress(text: string): void {
  process.stderr.write(safeLines(text));
}

export function warn(text: string): void {
  progress(`warning: ${text}`);
}
