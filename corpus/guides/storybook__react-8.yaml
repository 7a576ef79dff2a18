package: "@storybook/react"
major: 8
sources:
  - https://github.com/storybookjs/storybook/blob/70f10ba40ddfb91baba08653741fec833a66f45f/MIGRATION.md
changes:
  - element: addon-storyshots
    in: { files: ["**"], imports: "@storybook/addon-storyshots" }
    note: Storyshots is gone. Use the test runner or portable stories.
  - element: addons
    in: { files: ["**"], imports: "@storybook/addons" }
    note: The package is gone. Use @storybook/manager-api or @storybook/preview-api.
  - element: client-api
    in: { files: ["**"], imports: "@storybook/client-api" }
    note: The package is gone. Use @storybook/preview-api.
  - element: parameters.actions.argTypesRegex
    in: { files: ["**/.storybook/preview.*"], key: parameters.actions.argTypesRegex }
    when: { file: ["**/*.stories.*"], text: '\bplay\b *[:=]' }
    undecidable: true
    note: An action that this pattern makes can no longer be called while a story renders or plays. Pass fn() as the arg.
