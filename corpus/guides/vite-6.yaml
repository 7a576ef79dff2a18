package: vite
major: 6
sources:
  - https://github.com/vitejs/vite/blob/814120f2ad387ca3d1e16c7dd403b04ca4b97f75/docs/guide/migration.md
changes:
  - element: UserConfig.resolve.conditions
    in: { files: &config ["vite.config.*"], key: resolve.conditions }
    undecidable: true
    note: The list now replaces the conditions module, browser and development or production, and no longer adds to them.
  - element: UserConfig.build.lib
    in: { files: *config, key: build.lib }
    when: { file: [package.json], text: 'dist/style\.css' }
    unless: { text: "assetFileNames|cssFileName" }
    doubt: { text: 'cssCodeSplit|style\.css' }
    note: A library's CSS file is now named for the library, and not style.css. Set cssFileName to keep that name.
  - element: UserConfig.css.preprocessorOptions.scss.includePaths
    in: { files: *config, key: css.preprocessorOptions.scss.includePaths }
    unless: { text: 'loadPaths|api: *[''"](legacy|modern)' }
    # Vite finds these files without the option.
    doubt: { text: 'includePaths:[^\]]*node_modules' }
    note: Sass now runs through its modern API, which ignores this option. Use loadPaths.
