package: webpack-dev-server
major: 4
sources:
  - https://www.npmjs.com/package/webpack-dev-server/v/3.11.3
  - https://www.npmjs.com/package/webpack-dev-server/v/4.0.0
changes:
  - element: Configuration.devServer.contentBase
    in: { files: &config ["**/*webpack*.{js,cjs,mjs,ts}", "**/webpack/**"], key: devServer.contentBase }
    note: The server refuses this option. Use static.
  - element: Configuration.devServer.contentBasePublicPath
    in: { files: *config, key: devServer.contentBasePublicPath }
    note: The server refuses this option. Use static.publicPath.
  - element: Configuration.devServer.watchContentBase
    in: { files: *config, key: devServer.watchContentBase }
    note: The server refuses this option. Use static.watch.
  - element: Configuration.devServer.watchOptions
    in: { files: *config, key: devServer.watchOptions }
    note: The server refuses this option. Use static.watch.
  - element: Configuration.devServer.staticOptions
    in: { files: *config, key: devServer.staticOptions }
    note: The server refuses this option. Use static.staticOptions.
  - element: Configuration.devServer.publicPath
    in: { files: *config, key: devServer.publicPath }
    note: The server refuses this option. Use devMiddleware.publicPath.
  - element: Configuration.devServer.stats
    in: { files: *config, key: devServer.stats }
    note: The server refuses this option. Use devMiddleware.stats.
  - element: Configuration.devServer.writeToDisk
    in: { files: *config, key: devServer.writeToDisk }
    note: The server refuses this option. Use devMiddleware.writeToDisk.
  - element: Configuration.devServer.index
    in: { files: *config, key: devServer.index }
    note: The server refuses this option. Use devMiddleware.index.
  - element: Configuration.devServer.clientLogLevel
    in: { files: *config, key: devServer.clientLogLevel }
    note: The server refuses this option. Use client.logging.
  - element: Configuration.devServer.overlay
    in: { files: *config, key: devServer.overlay }
    note: The server refuses this option. Use client.overlay.
  - element: Configuration.devServer.progress
    in: { files: *config, key: devServer.progress }
    note: The server refuses this option. Use client.progress.
  - element: Configuration.devServer.public
    in: { files: *config, key: devServer.public }
    note: The server refuses this option. Use client.webSocketURL.
  - element: Configuration.devServer.sockHost
    in: { files: *config, key: devServer.sockHost }
    note: The server refuses this option. Use client.webSocketURL.
  - element: Configuration.devServer.sockPath
    in: { files: *config, key: devServer.sockPath }
    note: The server refuses this option. Use client.webSocketURL.
  - element: Configuration.devServer.sockPort
    in: { files: *config, key: devServer.sockPort }
    note: The server refuses this option. Use client.webSocketURL.
  - element: Configuration.devServer.transportMode
    in: { files: *config, key: devServer.transportMode }
    note: The server refuses this option. Use webSocketServer.
  - element: Configuration.devServer.disableHostCheck
    in: { files: *config, key: devServer.disableHostCheck }
    note: The server refuses this option. Use allowedHosts.
  - element: Configuration.devServer.hotOnly
    in: { files: *config, key: devServer.hotOnly }
    note: The server refuses this option. Use hot with the value only.
  - element: Configuration.devServer.openPage
    in: { files: *config, key: devServer.openPage }
    note: The server refuses this option. Use open.
  - element: Configuration.devServer.useLocalIp
    in: { files: *config, key: devServer.useLocalIp }
    note: The server refuses this option. Use host with the value local-ip.
  - element: Configuration.devServer.before
    in: { files: *config, key: devServer.before }
    note: The server refuses this option. Use onBeforeSetupMiddleware.
  - element: Configuration.devServer.setup
    in: { files: *config, key: devServer.setup }
    note: The server refuses this option. Use onBeforeSetupMiddleware.
  - element: Configuration.devServer.after
    in: { files: *config, key: devServer.after }
    note: The server refuses this option. Use onAfterSetupMiddleware.
  - element: Configuration.devServer.inline
    in: { files: *config, key: devServer.inline }
    note: The server refuses this option.
  - element: Configuration.devServer.lazy
    in: { files: *config, key: devServer.lazy }
    note: The server refuses this option.
  - element: Configuration.devServer.injectClient
    in: { files: *config, key: devServer.injectClient }
    note: The server refuses this option.
  - element: Configuration.devServer.noInfo
    in: { files: *config, key: devServer.noInfo }
    note: The server refuses this option.
  - element: Configuration.devServer.quiet
    in: { files: *config, key: devServer.quiet }
    note: The server refuses this option.
