package: react-markdown
major: 9
sources:
  - https://www.npmjs.com/package/react-markdown/v/8.0.7
  - https://www.npmjs.com/package/react-markdown/v/9.0.0
changes:
  - element: default
    when:
      - { argument: 1, key: components.code, is: passed }
      - { text: '\(\s*\{[^()]*\binline\s*[,}]' }
    note: The component for code no longer gets the prop inline, so it is always undefined.
