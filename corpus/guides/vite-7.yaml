package: vite
major: 7
sources:
  - https://github.com/vitejs/vite/blob/b85f32275b443bf6b647572a9209f1e078b5b4dd/docs/guide/migration.md
changes:
  - element: UserConfig.build.target
    in: { files: &config ["vite.config.*"], key: build.target }
    when: { equals: modules }
    note: The target modules is gone. The default is now baseline-widely-available.
  - element: UserConfig.css.preprocessorOptions.scss.api
    in: { files: *config, key: css.preprocessorOptions.scss.api }
    when: { equals: legacy }
    note: The legacy API of Sass is gone, so the options beside this one go to the modern API.
