import type { BlindSpot } from '../../corpus/model/manifest.js';
import type { Evidence, UnaffectedReason, UnknownReason } from '../../corpus/model/vocabulary.js';

/** Why a site is not `affected`, in words that follow "because". */
export const reasonWords: Record<UnaffectedReason | UnknownReason, string> = {
  'other-type': 'the name here belongs to another type',
  'local-object': "the name here is on one of the source's own objects",
  'not-from-vendor': "this value can't come from the package",
  'near-name': 'the name here only resembles that of the element',
  comment: 'the name is in a comment',
  string: 'the name is in a string that the package never sees',
  'operation-without-field': 'this call uses the operation, and not the part of it that changed',
  'passes-property': 'this call already passes the property',
  'other-value': 'the value here is not the one that was removed',
  'compatible-use': 'this use still works with the new type',
  'untyped-data': "the value here has no type, and may or may not be the package's",
  'opaque-params': "the call's parameters can't be seen",
  'mock-or-copy': "this is a mock, or the source's own copy of the package's type",
  'name-in-string': 'the name is in a string, whose use is not known',
  'unreadable-file': 'the file could not be read',
  unawaited: 'the call now gives a promise that is dropped, and nothing shows whether the code waits for its effect',
  'undecided-use': 'the element is used here, and nothing shows whether this use breaks',
  'follow-on': 'the error here only follows from another site',
  'unexplained-diagnostic': 'the compiler has a new error here, which no change explains',
  'unexplained-repair': "the project's own migration edited this line, and no change explains that",
  'unresolved-url': "the request's address could not be worked out",
  'not-described': "the API's description leaves this operation out, and it may still work",
  'pinned-version': 'the request pins an older version of the API, and breaks only when that pin moves',
  'duplicate-pair': 'the same break is already scored, under another change or in another case',
};

export const blindSpotWords: Record<BlindSpot['reason'], string> = {
  'unreadable-file': 'the labeller could not read this file',
  'unresolved-import': 'the code here depends on an import that has no types',
  'rewritten-use': "the line uses the package, and the project's own migration rewrote it",
  'rewritten-test': "the line is in a test that reaches the package, and the project's own migration rewrote it",
  'rewritten-near-break': "the line is in a function with a break, and the project's own migration rewrote it",
};

export const evidenceWords: Record<Evidence, string> = {
  symbol: 'the name resolves to the changed declaration',
  flow: 'the value was followed from or to the package',
  compiler: 'the compiler reports it',
  constructed: 'we wrote this site',
  wire: 'it shows in a recorded request',
  repair: "the project's own migration changed it",
  imported: 'an imported label says so',
};
