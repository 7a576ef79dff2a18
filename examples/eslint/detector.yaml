# ESLint through SARIF. For ESLint's own JSON, pass `--format json` and set `format: eslint`.
name: eslint
command: [eslint, --config, eslint.config.js, --format, ./sarif.cjs, --no-inline-config, tree]
format: sarif
