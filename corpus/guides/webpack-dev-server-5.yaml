package: webpack-dev-server
major: 5
sources:
  - https://www.npmjs.com/package/webpack-dev-server/v/4.15.2
  - https://www.npmjs.com/package/webpack-dev-server/v/5.0.0
changes:
  - element: Configuration.devServer.https
    in: { files: &config ["**/*webpack*.{js,cjs,mjs,ts}", "**/webpack/**"], key: devServer.https }
    note: The server refuses this option. Use server.
  - element: Configuration.devServer.http2
    in: { files: *config, key: devServer.http2 }
    note: The server refuses this option. Use server.
  - element: Configuration.devServer.onBeforeSetupMiddleware
    in: { files: *config, key: devServer.onBeforeSetupMiddleware }
    note: The server refuses this option. Use setupMiddlewares.
  - element: Configuration.devServer.onAfterSetupMiddleware
    in: { files: *config, key: devServer.onAfterSetupMiddleware }
    note: The server refuses this option. Use setupMiddlewares.
  - element: Configuration.devServer.proxy
    in: { files: *config, key: devServer.proxy }
    when: { is: object }
    note: The server refuses an object here. Give a list, with the paths of each entry as its context.
