package: vite
major: 5
sources:
  - https://github.com/vitejs/vite/blob/0c3125833033fec4356ab4e90e806e02e8644c40/docs/guide/migration.md
changes:
  - element: UserConfig.build.manifest
    in: { files: &config ["vite.config.*"], key: build.manifest }
    when: { equals: true }
    # With no input of its own, the build starts from index.html, and the manifest is seldom read.
    doubt: { text: '(?<![^])(?![^]*\binput\b)' }
    note: The manifest is now written to .vite/manifest.json in the output folder. A file name here keeps the old place.
  - element: UserConfig.build.ssrManifest
    in: { files: *config, key: build.ssrManifest }
    when: { equals: true }
    note: The manifest is now written to .vite/ssr-manifest.json in the output folder. A file name here keeps the old place.
