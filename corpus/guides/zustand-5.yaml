package: zustand
major: 5
sources:
  - https://www.npmjs.com/package/zustand/v/4.5.5
  - https://www.npmjs.com/package/zustand/v/5.0.0
changes:
  - element: UseBoundStore
    in: { files: ["**"], callable: UseBoundStore }
    when:
      - { argument: 1, parameters: 1 }
      - { argument: 2, is: omitted }
      - { text: '\buse\w*Store\(\s*\(?\w+(: \w+)?\)? =>\s*(\(\{|\[)' }
    # The file has other selectors too, and a condition can't tell them apart.
    doubt:
      - { text: '\buse\w*Store\((?!\)|\s*\(?\w+(: \w+)?\)? =>\s*(\(\{|\[))' }
      - { text: '\buse(?!Callback)\w+\(\s*\(?\w+(: \w+)?\)? =>\s*\w' }
      - { text: '\buse(?!State|Ref|Callback|Memo)\w+\(\s*(\w*[sS]elect|useShallow|\(\{)' }
    note: A selector that makes a new object or array on each call now renders without end. Wrap it in useShallow.
