import { isRecord } from '../../io/json.js';
import { readFindings } from './finding-fields.js';
import type { Format } from './format.js';
import type { Output, Records } from './output.js';

/** Our own findings: an array, JSON Lines, or an object that holds the array under `findings`. */
export const json: Format = {
  name: 'json',
  exitCodes: [0],
  recognises: (output) => output.looksLikeJson,
  read: (output) => readFindings(unwrapped(output), output.warn),
};

function unwrapped(output: Output): Records {
  const records = output.records();
  const [only] = records.values;
  if (records.values.length !== 1 || !isRecord(only) || !Array.isArray(only.findings)) return records;
  return { values: only.findings, placeOf: (index) => `${output.name}: item ${index + 1}` };
}
