package: commander
major: 13
sources:
  - https://www.npmjs.com/package/commander/v/12.0.0
  - https://www.npmjs.com/package/commander/v/13.0.0
changes:
  - element: Command.option
    also: [Command.requiredOption]
    when: { argument: 1, matches: '(^|[ ,|])-\w\w' }
    note: A short flag of more than one character now throws.
  - element: Command.args
    unless: { text: '\.(arguments?|addArgument|allowExcessArguments|command|addCommand)\(' }
    doubt:
      file: ["**/*.{js,mjs,cjs,ts}"]
      text: '\.(arguments?|addArgument|allowExcessArguments|command|addCommand)\('
    note: Arguments that the command doesn't declare are now an error. Declare them, or call allowExcessArguments.
