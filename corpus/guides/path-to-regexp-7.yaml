package: path-to-regexp
major: 7
sources:
  - https://www.npmjs.com/package/path-to-regexp/v/6.3.0
  - https://www.npmjs.com/package/path-to-regexp/v/7.0.0
changes:
  - element: pathToRegexp
    also: [match, compile]
    when: { argument: 1, matches: ':\w+[?+]' }
    note: A ? or + straight after a parameter now throws. Put the parameter in braces.
