import { execFileSync } from 'node:child_process';

/** Workers, built-in detectors and the CLI run from dist/, so it must match the source under test. */
export default function build() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
