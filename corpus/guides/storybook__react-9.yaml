package: "@storybook/react"
major: 9
sources:
  - https://storybook.js.org/docs/9/releases/migration-guide.md
  - https://storybook.js.org/docs/addons/addon-migration-guide/
  - https://www.npmjs.com/package/storybook/v/9.0.0
changes:
  - element: StorybookConfig.addons
    in:
      files: ["**/.storybook/main.*"]
      string: "@storybook/addon-(essentials|interactions|actions|controls|viewport|backgrounds|toolbars|measure|outline)(?![\\w-])"
    note: The addon is gone, and Storybook has its features itself. For docs, list @storybook/addon-docs.
  - element: "@storybook/test"
    in: { files: ["**"], imports: "@storybook/test" }
    note: The package is gone. Import from storybook/test.
  - element: "@storybook/addon-actions"
    in: { files: ["**"], imports: "@storybook/addon-actions" }
    note: The package is gone. Import from storybook/actions.
  - element: "@storybook/theming"
    in: { files: ["**"], imports: "@storybook/theming" }
    note: The package is gone. Import from storybook/theming.
  - element: "@storybook/manager-api"
    in: { files: ["**"], imports: "@storybook/manager-api" }
    note: The package is gone. Import from storybook/manager-api.
  - element: "@storybook/preview-api"
    in: { files: ["**"], imports: "@storybook/preview-api" }
    note: The package is gone. Import from storybook/preview-api.
