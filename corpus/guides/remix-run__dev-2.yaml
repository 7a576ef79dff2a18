package: "@remix-run/dev"
major: 2
sources:
  - https://github.com/remix-run/remix/blob/008f370af668a7990864577837dc298cad1d3fc9/docs/start/v2.md
  - https://www.npmjs.com/package/@remix-run/dev/v/2.0.0
changes:
  - element: AppConfig.serverBuildTarget
    in: { files: &config ["remix.config.*"], key: serverBuildTarget }
    note: The setting is ignored. Set serverBuildPath, serverModuleFormat and the like for the host.
  - element: AppConfig.serverBuildDirectory
    in: { files: *config, key: serverBuildDirectory }
    # The templates wrote out the defaults.
    unless: { matches: '^(\./)?build/?$' }
    note: The setting is ignored. Use serverBuildPath.
  - element: AppConfig.browserBuildDirectory
    in: { files: *config, key: browserBuildDirectory }
    unless: { matches: '^(\./)?public/build/?$' }
    note: The setting is ignored. Use assetsBuildDirectory.
  - element: AppConfig.devServerPort
    in: { files: *config, key: devServerPort }
    # Most projects work on any port.
    undecidable: true
    note: The setting is ignored. Use dev.port.
