package: tailwindcss
major: 4
sources:
  - https://www.npmjs.com/package/tailwindcss/v/3.4.17
  - https://www.npmjs.com/package/tailwindcss/v/4.0.0
changes:
  - element: postcss.plugins.tailwindcss
    in: { files: &postcss ["**/{postcss.config,.postcssrc}.*"], key: plugins.tailwindcss }
    note: The package is no longer a PostCSS plugin, and throws if it is used as one. Use @tailwindcss/postcss.
  - element: postcss.plugins
    in: { files: *postcss, string: '^[''"]tailwindcss[''"]$' }
    # A quoted key is the change above.
    unless: { text: '[''"]tailwindcss[''"]\s*:' }
    note: The package is no longer a PostCSS plugin, and throws if it is used as one. Use @tailwindcss/postcss.
  - element: postcss.plugin
    in: { files: ["**/{postcss.config,.postcssrc,vite.config,craco.config,webpack.mix}.*"], imports: tailwindcss }
    unless: { text: '[''"]tailwindcss/(?!nesting)|import type .*[''"]tailwindcss' }
    note: The package is no longer a PostCSS plugin, and throws if it is used as one. Use @tailwindcss/postcss.
  - element: postcss.plugins.tailwindcss/nesting
    in: { files: *postcss, string: '^[''"]tailwindcss/nesting[''"]$' }
    note: The plugin is gone. Nesting is built in.
  - element: Config.theme
    in: { files: &config ["tailwind.config.*"], key: theme }
    unless:
      - &named { file: ["**/*.css"], text: "@config" }
      - { text: 'theme:\s*\{(\s|//[^\n]*\n)*(extend:\s*\{(\s|//[^\n]*\n)*\},?\s*)?\}' }
    note: The configuration file is no longer read, unless a style sheet names it with @config. Move the theme to @theme.
  - element: Config.darkMode
    in: { files: *config, key: darkMode }
    when: { matches: "^(class|selector|variant)$" }
    unless: *named
    note: The configuration file is no longer read, unless a style sheet names it with @config. Set the dark variant with @custom-variant.
  - element: Config.plugins
    in: { files: *config, key: plugins }
    unless: [*named, { text: 'plugins:\s*\[(\s|//[^\n]*\n)*\]' }]
    note: The configuration file is no longer read, unless a style sheet names it with @config. Load each plugin with @plugin.
  - element: Config.content
    in: { files: *config, key: content }
    unless: *named
    undecidable: true
    note: The configuration file is no longer read, unless a style sheet names it with @config. Files that Tailwind doesn't find need @source.
  - element: Config.safelist
    in: { files: *config, key: safelist }
    unless: { text: 'safelist:\s*\[\s*\]' }
    note: The setting is ignored, so its classes are made only where a source file has them.
  - element: Config.corePlugins
    in: { files: *config, key: corePlugins }
    unless: { text: 'corePlugins:\s*\{(\s|//[^\n]*\n|\b\w+: *true,?)*\}' }
    note: The setting is ignored, so what it turned off is on again.
  - element: opacity-utilities
    in: { files: ["**"], string: '(?<=[\s''"`:!])(bg|text|border|divide|ring|placeholder)-opacity-(\d|\[)' }
    # Bootstrap has classes with these names.
    doubt:
      - { file: [package.json], text: bootstrap }
      - { path: ["**/*.{test,spec}.*", "**/{test,tests,__tests__}/**"] }
    note: Classes such as bg-opacity-50 are gone. Put the opacity after the colour, as in bg-black/50.
