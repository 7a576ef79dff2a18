package: "@storybook/react"
major: 7
sources:
  - https://github.com/storybookjs/storybook/blob/70f10ba40ddfb91baba08653741fec833a66f45f/MIGRATION.md
changes:
  - element: StorybookConfig.framework
    in: { files: &main ["**/.storybook/main.*"], key: framework }
    when: { equals: "@storybook/react" }
    note: The renderer is no longer a framework. Name one that has a builder too, such as @storybook/react-webpack5.
  - element: StorybookConfig.stories
    in: { files: *main, key: stories }
    unless: { text: '\bframework\b|\.\.\.\w' }
    # Storybook for React Native has no framework.
    doubt: { text: "ondevice|react-native" }
    note: Storybook no longer starts if the configuration has no framework.
