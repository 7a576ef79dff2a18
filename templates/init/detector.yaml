# How corpus starts your detector, once for each case. There is no shell.
name: my-detector
command: [node, detect.mjs, "{tree}", "{case}"]
format: json # or sarif, eslint, ast-grep, tsc, csv, diff
timeout: 120 # seconds for one case
