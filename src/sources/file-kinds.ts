// What a file is, from its path and its text.

/** JavaScript or TypeScript. */
export const isScript = (path: string): boolean => /\.(?:[cm]?[jt]s|[jt]sx)$/.test(path);

export const isJavaScript = (path: string): boolean => /\.[cm]?jsx?$/.test(path);

export const componentExtensions = ['.vue', '.svelte', '.astro'];

/** Markup with scripts in it. */
export const isComponent = (path: string): boolean => componentExtensions.some((extension) => path.endsWith(extension));

/** Code that a program can hold. */
export const isReadable = (path: string): boolean => isScript(path) || isComponent(path);

/** Code that we can't read. */
export const isOtherSyntax = (path: string): boolean => /\.(?:coffee|marko|gjs|gts)$/.test(path);

/** Installed, or written by a framework's build. */
export const isVendored = (path: string): boolean =>
  /(?:^|\/)(?:node_modules|bower_components|\.yarn|\.next|\.nuxt)\//.test(path);

/** One of the repository's own files, and not minified or only declarations. */
export const isOwn = (path: string): boolean => !isVendored(path) && !/\.(?:min\.js|d\.[cm]?ts)$/.test(path);

export const isOwnCode = (path: string): boolean => isReadable(path) && isOwn(path);

/** A test, a mock or a story, by the usual names. */
export const isTestFile = (path: string): boolean =>
  /(^|\/)(_*(tests?|mocks?|fixtures?)_*|e2e|spec|cypress)\/|[._-](test|spec|mock|fixture|stories)s?\.\w+$/i.test(path);

/** Wider than `isTestFile`: any word of the path speaks of testing. */
export const isTestData = (path: string): boolean =>
  /(?:^|[/._-])(?:tests?|specs?|e2e|fixtures?|mocks?|snapshots?|cassettes?)(?:[/._-]|$)/i.test(path);

/** Most of it stands in very long lines that are full of statements, which sets it apart from embedded data. */
export function isMinified(path: string, text: string): boolean {
  if (/[.-]min\.[cm]?js$/.test(path)) return true;
  if (/\.d\.[cm]?ts$/.test(path)) return false;
  const long = text.split('\n').filter((line) => line.length > 1000 && !line.startsWith('//#'));
  const code = long.filter((line) => line.split(/[;{]/).length > line.length / 150);
  return code.reduce((sum, line) => sum + line.length, 0) > text.length / 2;
}

/** A bundle holds other people's pins, and takes minutes to analyse. It shows in its size or its long lines. */
export function isGenerated(bytes: Buffer): boolean {
  if (bytes.length < 16 * 1024) return false;
  let lines = 1;
  for (let at = bytes.indexOf(10); at >= 0 && lines * 500 < bytes.length; at = bytes.indexOf(10, at + 1)) lines++;
  return bytes.length > 512 * 1024 || lines * 500 < bytes.length;
}
