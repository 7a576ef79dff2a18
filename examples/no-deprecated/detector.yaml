# typescript-eslint's no-deprecated rule. Only the uses that the new version deprecates count as findings.
name: no-deprecated
command: [eslint, --config, eslint.config.js, --format, json, --no-inline-config, --quiet, tree]
side: both
sdkFiles: false
format: eslint
timeout: 600
rules:
  - id: "@typescript-eslint/no-deprecated"
    severity: deprecated
