import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export const chromiumPath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));

if (!chromiumPath) {
  if (process.env.CORPUS_REQUIRE_CHROMIUM)
    throw new Error('Chromium is required, and is not on PATH or in CHROMIUM_PATH.');
  process.stderr.write('Skipping the tests of the HTML page: Chromium is not on PATH or in CHROMIUM_PATH.\n');
}
