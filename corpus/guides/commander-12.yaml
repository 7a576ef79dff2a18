package: commander
major: 12
sources:
  - https://www.npmjs.com/package/commander/v/11.0.0
  - https://www.npmjs.com/package/commander/v/12.0.0
changes:
  # The declarations lost these in version 8, and CommonJS kept them until now.
  - element: commander
    in:
      files: ["**"]
      imports: commander
      names:
        [
          name,
          version,
          description,
          usage,
          command,
          argument,
          arguments,
          option,
          requiredOption,
          action,
          parse,
          parseAsync,
          opts,
          args,
          help,
          outputHelp,
        ]
    note: The module itself is no longer a command. Take its export program.
