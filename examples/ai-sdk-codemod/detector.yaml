# The AI SDK's codemods for each major version that the case crosses.
name: ai-sdk-codemod
command: [node, migrate.js]
sdkFiles: false
format: diff
timeout: 600
rules:
  - id: ai-sdk-codemod
    rewrites: true
