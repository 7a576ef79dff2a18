import type { Random } from '../../corpus/model/random.js';

const words = (list: string): string[] => list.split(' ');

const qualifiers = words(
  'base extra shared common current latest pending stored local next primary linked initial known related recent ' +
    'fallback preferred selected tenant team member org workspace project regional legacy custom cached matching',
);
const nouns = {
  params: words('Params Options Fields Payload Input Args Overrides Extras Attributes Body Request Values'),
  result: words('Record Result Entry Response Resource Row Snapshot Reply Info Match Outcome Doc'),
  value: words('Value Detail Field Hint Note Marker Choice Fact Part Piece Attr Prop'),
  values: words('Notes Facts Entries Rows Values Findings Parts Trail History Records Context Report'),
  setting: words('Key Field Option Setting Flag Mode Variant Choice Rule Policy Strategy Switch'),
};
const verbs = {
  builder: words('build make compose prepare assemble collect pick derive shape gather'),
  loader: words('load fetch find lookup obtain query pull resolve request ensure'),
  action: words('sync record track audit apply process handle inspect review refresh submit report'),
};

type Role = keyof typeof nouns | keyof typeof verbs;

/** Gives names that a person might have chosen, and that the file does not have. */
export interface Names {
  fresh(role: Role): string;
  /** Takes this very name, if it is free. */
  claim(name: string): boolean;
}

/** `taken` is the file's own, and grows. */
export function namesIn(taken: Set<string>, random: Random): Names {
  const pick = (list: readonly string[]): string => random.pick(list) ?? '';
  const claim = (name: string): boolean => !taken.has(name) && Boolean(taken.add(name));

  function compose(role: Role, extraQualifiers: number): string {
    const isVerb = role === 'builder' || role === 'loader' || role === 'action';
    const length = extraQualifiers + (isVerb ? random.below(2) : 1);
    const middle = Array.from({ length }, () => pick(qualifiers));
    if (!isVerb) return camelCase([...middle, pick(nouns[role])]);
    return camelCase([pick(verbs[role]), ...middle, pick(role === 'builder' ? nouns.params : nouns.result)]);
  }

  return {
    claim,
    fresh(role) {
      for (let tries = 0; ; tries++) {
        const name = compose(role, Math.floor(tries / 8));
        if (claim(name)) return name;
      }
    },
  };
}

function camelCase([first = '', ...rest]: readonly string[]): string {
  return first + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

/** `sharedKey` as `shared-key` or `shared_key`. */
export function separated(name: string, separator: string): string {
  return name.replace(/[A-Z]/g, (capital) => separator + capital.toLowerCase());
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.match(/[\w$]+/g));
}
