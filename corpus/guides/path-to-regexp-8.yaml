package: path-to-regexp
major: 8
sources:
  - https://www.npmjs.com/package/path-to-regexp/v/7.1.0
  - https://www.npmjs.com/package/path-to-regexp/v/8.0.0
changes:
  - element: pathToRegexp
    also: [match, compile, parse]
    when: { argument: 1, matches: '(?<!\\)(\*(?![A-Za-z_$"])|[()[\]?+!])' }
    note: A path throws if it has a * with no name after it, or one of ( ) [ ] ? + ! with no backslash before.
