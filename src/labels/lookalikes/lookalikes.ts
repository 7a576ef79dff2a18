import { append, groupBy } from '../../../corpus/model/canonical.js';
import { nameOf } from '../../../corpus/model/change.js';
import { memo } from '../../../corpus/model/memo.js';
import type { Claim, Judgement } from '../../../corpus/sites/claim.js';
import type { Element } from '../../../corpus/sites/site.js';
import type { Flow } from '../../sites/flow/flow.js';
import type { SiteIndex } from '../../sites/site-index.js';
import type { Pair } from '../pair.js';
import { classify } from './classify.js';
import { namesIn, type Sought } from './likeness.js';
import { type Occurrence, occurrenceFinder } from './occurrences.js';

interface Judge {
  readonly sought: Sought;
  judge(occurrence: Occurrence): Judgement | undefined;
}

/** Adds to a pair's claims one for each other occurrence of the changed name: its negatives and its unknowns. */
export function lookalikeFinder(index: SiteIndex): (pair: Pair) => Pair {
  const occurrencesOf = occurrenceFinder(index);

  // An element takes several kinds of change, and an occurrence of its name is the same thing under each.
  const judges = new Map<string, Judge[]>();

  function judgeOf(name: string, elements: readonly Element[], isValue: boolean): Judge {
    const isSame = ({ sought }: Judge): boolean =>
      sought.isValue === isValue &&
      sought.elements.length === elements.length &&
      sought.elements.every((element, at) => element === elements[at]);
    const known = judges.get(name)?.find(isSame);
    if (known) return known;
    const siblings = new Set(elements.flatMap((element) => namesBeside(index.flow, element)));
    const sought = { name, elements, isValue, siblings };
    const made = { sought, judge: memo((occurrence: Occurrence) => classify(index, occurrence, sought)) };
    append(judges, name, made);
    return made;
  }

  function claimsFor({ sought, judge }: Judge, claimed: readonly Claim[]): Claim[] {
    const claimedIn = groupBy(claimed, ({ file }) => file);
    return occurrencesOf(sought.name).flatMap((occurrence): Claim[] => {
      const { file, start, end } = occurrence;
      if (claimedIn.get(file)?.some((claim) => claim.start <= start && end <= claim.end)) return [];
      const judgement = judge(occurrence);
      if (!judgement) return [];
      const [site] = judgement.reason === 'other-type' ? index.sitesAt(file, start) : [];
      const isLexical = judgement.reason === 'comment' || judgement.reason === 'string';
      const evidence = judgement.verdict === 'unknown' ? [] : [site?.evidence ?? (isLexical ? 'symbol' : 'flow')];
      const follows =
        judgement.reason === 'follow-on'
          ? claimed.findLast((claim) => claim.file === file && claim.start < start)
          : undefined;
      const rung = site?.rung ?? (isLexical ? 'static' : 'resolved');
      return [{ file, start, end, rung, evidence, calls: [], follows, ...judgement }];
    });
  }

  return (pair) => {
    const { change, usages, claims } = pair;
    const seek = (name: string, elements: readonly Element[], isValue = false): Claim[] =>
      claimsFor(judgeOf(name, elements, isValue), claims);
    const elements = usages.map(({ element }) => element);
    if (change.kind !== 'request-property-became-required') {
      return {
        ...pair,
        claims: [...claims, ...seek(change.value ?? nameOf(change.element), elements, change.value !== undefined)],
      };
    }
    // What would be affected here is a call, so what may have been missed is a call on an untyped client.
    const operations = new Set(usages.flatMap(({ takers }) => takers.map(({ operation }) => operation)));
    const unseen = [...operations].flatMap((operation) =>
      seek(operation.name, [operation]).filter(
        ({ verdict, file, end }) =>
          verdict === 'unknown' &&
          file.text
            .slice(0, end)
            .replace(/[\s?!]/g, '')
            .endsWith(operation.path),
      ),
    );
    return { ...pair, claims: [...claims, ...unseen] };
  };
}

/** The names of all members of the element's owner, inherited ones too. */
function namesBeside({ checker }: Flow, { declarations: [{ parent }] }: Element): string[] {
  return namesIn(parent).length > 0
    ? checker
        .getTypeAtLocation(parent)
        .getProperties()
        .map(({ name }) => name)
    : [];
}
