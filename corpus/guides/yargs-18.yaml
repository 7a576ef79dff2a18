package: yargs
major: 18
sources:
  - https://www.npmjs.com/package/yargs/v/17.7.2
  - https://www.npmjs.com/package/yargs/v/18.0.0
changes:
  # @types/yargs still declares the shared parser.
  - element: yargs
    in:
      files: ["**"]
      imports: yargs
      names:
        [
          option,
          options,
          usage,
          command,
          commandDir,
          scriptName,
          version,
          help,
          alias,
          demandOption,
          demandCommand,
          strict,
          parse,
          parseSync,
          showHelp,
        ]
    note: The module itself is no longer a parser. Call it with the arguments to make one.
  - element: argv
    in: { files: ["**"], imports: yargs, names: [argv] }
    # Where argv is bound at the import, its later uses need no change.
    doubt: { text: '\bargv\b[^;=]*\}\s*(=\s*require\(|from )[''"]yargs[''"]|require\([''"]yargs[''"]\)\s*\.argv' }
    note: The module itself no longer has argv. Call it with the arguments, and then parse.
