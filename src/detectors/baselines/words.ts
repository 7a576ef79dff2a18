/** `line_items` and `LineItem` both give `line`, `item`. */
export function wordsIn(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => singular(word.toLowerCase()));
}

function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<![su])s$/, '');
}

/** The word by which code speaks of a package: `stripe` for stripe, `octokit` for @octokit/rest. */
export function vendorWord(packageName: string): string {
  return /[a-z0-9]+/i.exec(packageName)?.[0].toLowerCase() ?? packageName;
}

/** Finds any of these as a whole word. */
export function wordPattern(words: readonly string[], flags = ''): RegExp {
  const escaped = words.map((word) => word.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`(?<![\\w$])(?:${escaped.join('|')})(?![\\w$])`, flags);
}
