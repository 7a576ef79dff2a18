import { z } from 'zod';
import { canonicalJson, sortBy } from '../../../corpus/model/canonical.js';
import { changeSchema } from '../../../corpus/model/change.js';
import { scopeSchema } from '../../../corpus/model/guide.js';
import { changeKinds, severities } from '../../../corpus/model/vocabulary.js';

/** Where the old version declares something: the compiler's name for the file, and the offset of the declaration's name. */
const placeSchema = z.strictObject({ file: z.string(), start: z.int() });
export type DeclaredAt = z.infer<typeof placeSchema>;

/** A real change, with what ties sites to it. */
const releaseChangeSchema = z.strictObject({
  change: changeSchema,
  /** None for an element that the old version doesn't declare. */
  declarations: z.array(placeSchema),
  /** The change holds wherever these declarations are used. If not, only the compiler can tell which uses it hits. */
  everywhere: z.boolean(),
  /** A file says so, and the new declarations need not show it. */
  stated: z.boolean().optional(),
  /** Which sites a stated change hits, if not all of its element's. */
  scope: scopeSchema.optional(),
  /** The change's `modules` can no longer be loaded at all. */
  isEntry: z.boolean().optional(),
  /** An export or an entry point that `import` still gives, and `require` doesn't. */
  commonJsOnly: z.boolean().optional(),
});
export type ReleaseChange = z.infer<typeof releaseChangeSchema>;

export const changeListSchema = z.strictObject({
  changes: z.array(releaseChangeSchema),
  /** What could not be compared or understood, in sentences for the user. */
  caveats: z.array(z.string()),
});
export type ChangeList = z.infer<typeof changeListSchema>;

/** Breaking changes first. Of those that say the same of one element, the first stands for all. */
export function inOrder(changes: readonly ReleaseChange[]): ReleaseChange[] {
  const distinct = new Map<string, ReleaseChange>();
  for (const found of changes) {
    const { id, kind, element, value } = found.change;
    const isFreeform = kind === 'behavior-changed' || kind === 'unclassified' || found.scope;
    const key = isFreeform ? id : canonicalJson([kind, element, value]);
    const { declarations = [], ...first } = distinct.get(key) ?? found;
    const places = new Map([...declarations, ...found.declarations].map((place) => [canonicalJson(place), place]));
    distinct.set(key, { ...first, declarations: [...places.values()] });
  }
  return sortBy(
    distinct.values(),
    ({ change }) => severities.indexOf(change.severity),
    ({ change }) => change.element,
    ({ change }) => changeKinds.indexOf(change.kind),
    ({ change }) => change.value ?? change.id,
  );
}
