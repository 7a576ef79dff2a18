package: vite
major: 3
sources:
  - https://github.com/vitejs/vite/blob/4198e3428457b648aa622b665035bebe2821c660/docs/guide/migration.md
changes:
  - element: UserConfig.build.minify
    in: { files: &config ["vite.config.*"], key: build.minify }
    when: { equals: terser }
    unless: { file: [package.json], text: '"terser"' }
    doubt:
      - { file: [package-lock.json, yarn.lock, pnpm-lock.yaml], text: '\bterser[@/"]' }
      # These bring terser, and the lockfile may be in a folder above.
      - { file: [package.json], text: "vite-plugin-pwa|webpack|storybook" }
    note: Vite no longer brings terser, so the build fails until the project installs it.
  - element: UserConfig.server.https
    in: { files: *config, key: server.https }
    when: { equals: true }
    unless: { text: "[sS]sl|mkcert" }
    note: Vite no longer makes a certificate. Give it one, or add @vitejs/plugin-basic-ssl.
