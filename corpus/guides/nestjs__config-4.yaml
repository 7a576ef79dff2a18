package: "@nestjs/config"
major: 4
sources:
  - https://www.npmjs.com/package/@nestjs/config/v/3.3.0
  - https://www.npmjs.com/package/@nestjs/config/v/4.0.0
changes:
  - element: ConfigModuleOptions.load
    undecidable: true
    note: Where a loaded configuration and the environment have the same key, get now gives the loaded value.
