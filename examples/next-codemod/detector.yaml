# The codemods that `@next/codemod upgrade` picks for the two versions of the case.
name: next-codemod
command: [node, migrate.js]
sdkFiles: false
format: diff
timeout: 600
rules:
  - id: next-codemod
    rewrites: true
