package: webpack
major: 5
sources:
  - https://www.npmjs.com/package/webpack/v/4.46.0
  - https://www.npmjs.com/package/webpack/v/5.75.0
changes:
  - element: Configuration.node.fs
    in: { files: &config ["**/*webpack*.{js,cjs,mjs,ts}", "**/webpack/**"], key: node.fs }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.net
    in: { files: *config, key: node.net }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.tls
    in: { files: *config, key: node.tls }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.dns
    in: { files: *config, key: node.dns }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.dgram
    in: { files: *config, key: node.dgram }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.child_process
    in: { files: *config, key: node.child_process }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.module
    in: { files: *config, key: node.module }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.crypto
    in: { files: *config, key: node.crypto }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.path
    in: { files: *config, key: node.path }
    note: The setting is gone, and webpack refuses the configuration. Use resolve.fallback.
  - element: Configuration.node.Buffer
    in: { files: *config, key: node.Buffer }
    note: The setting is gone, and webpack refuses the configuration. Use ProvidePlugin for a polyfill.
  - element: Configuration.node.process
    in: { files: *config, key: node.process }
    note: The setting is gone, and webpack refuses the configuration. Use ProvidePlugin for a polyfill.
  - element: Configuration.node.console
    in: { files: *config, key: node.console }
    note: The setting is gone, and webpack refuses the configuration. Use ProvidePlugin for a polyfill.
  - element: Configuration.node.setImmediate
    in: { files: *config, key: node.setImmediate }
    note: The setting is gone, and webpack refuses the configuration. Use ProvidePlugin for a polyfill.
  - element: Configuration.optimization.namedModules
    in: { files: *config, key: optimization.namedModules }
    note: The setting is gone, and webpack refuses the configuration. Use moduleIds.
  - element: Configuration.optimization.hashedModuleIds
    in: { files: *config, key: optimization.hashedModuleIds }
    note: The setting is gone, and webpack refuses the configuration. Use moduleIds.
  - element: Configuration.optimization.namedChunks
    in: { files: *config, key: optimization.namedChunks }
    note: The setting is gone, and webpack refuses the configuration. Use chunkIds.
  - element: Configuration.optimization.occurrenceOrder
    in: { files: *config, key: optimization.occurrenceOrder }
    note: The setting is gone, and webpack refuses the configuration. Use moduleIds and chunkIds.
  - element: Configuration.output.jsonpFunction
    in: { files: *config, key: output.jsonpFunction }
    note: The setting is gone, and webpack refuses the configuration. Use chunkLoadingGlobal.
  - element: Configuration.output.futureEmitAssets
    in: { files: *config, key: output.futureEmitAssets }
    note: The setting is gone, and webpack refuses the configuration.
  - element: Configuration.optimization.splitChunks.name
    in: { files: *config, key: optimization.splitChunks.name }
    when: { equals: true }
    note: The value true is refused. Leave the setting out.
  - element: Configuration.devtool
    in:
      files: *config
      string: '^[''"]([#@]+[a-z-]*(source-?map|eval)|(cheap-(module-)?|module-)(eval|inline|hidden)-source-map)[''"]$'
    note: A devtool name is refused if it starts with a sign, or if eval, inline or hidden is not its first word.
