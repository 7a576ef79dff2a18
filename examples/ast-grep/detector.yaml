# ast-grep, with one rule for each change in case.json.
name: ast-grep
command: [node, scan.js, "{case}", "{tree}"]
format: ast-grep
