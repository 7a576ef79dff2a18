import type { ts } from 'ts-morph';

const wordsByFile = new WeakMap<ts.SourceFile, readonly string[]>();

/** Every word in these files, outside their block comments. */
export function wordsOf(files: readonly ts.SourceFile[]): Set<string> {
  return new Set(
    files.flatMap((file) => {
      const words = wordsByFile.get(file) ?? [...new Set(file.text.replace(/\/\*[\s\S]*?\*\//g, '').match(/[\w$]+/g))];
      wordsByFile.set(file, words);
      return words;
    }),
  );
}
