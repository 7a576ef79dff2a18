# The codemods for React's types: the preset of each major version that the case crosses, with its default choices.
name: types-react-codemod
command: [node, migrate.js]
sdkFiles: false
format: diff
timeout: 600
rules:
  - id: types-react-codemod
    rewrites: true
