# A codemod, scored by the statements that it edits in its copy of the tree.
name: zod-v3-to-v4
command: [zod-v3-to-v4, "{tsconfig}"]
side: before
sdkFiles: false
format: diff
timeout: 600
rules:
  - id: zod-v3-to-v4
    rewrites: true
