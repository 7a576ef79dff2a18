import fc from 'fast-check';

/** Functions that cut a text in up to three places, and put in each one of `pieces` or any few characters. */
export function damage(...pieces: string[]): fc.Arbitrary<(text: string) => string> {
  const added = fc.oneof(
    fc.string({ maxLength: 5 }),
    fc.string({ unit: 'binary', maxLength: 5 }),
    fc.constantFrom('', ...pieces),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(12), added), { minLength: 1, maxLength: 3 });
  return splices.map((all) => {
    const apply = (whole: string): string =>
      all.reduce((text, [offset, length, piece]) => {
        const at = offset % (text.length + 1);
        return text.slice(0, at) + piece + text.slice(at + length);
      }, whole);
    // So that a counterexample shows its splices.
    return Object.assign(apply, { [fc.toStringMethod]: () => fc.stringify(all) });
  });
}
