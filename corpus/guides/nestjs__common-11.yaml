package: "@nestjs/common"
major: 11
sources:
  - https://www.npmjs.com/package/@nestjs/core/v/11.0.1
  - https://www.npmjs.com/package/@nestjs/common/v/10.4.15
  - https://www.npmjs.com/package/@nestjs/common/v/11.0.1
changes:
  # Nest rewrites a * that is a whole segment, and a last segment (.*), so those paths still work.
  - element: Get
    also: [Post, Put, Patch, Delete, Options, Head, All, Controller]
    when:
      - { argument: 1, matches: '(?<!\\)([?[\]!]|\((?!\.\*\)/?$))|[^/\\](\(|\+|(?<!\(\.)\*(?![A-Za-z_$"]))' }
      - &express { file: [package.json], text: '"@nestjs/platform-express"' }
    unless: &fastify { file: [package.json], text: '"@nestjs/platform-fastify"' }
    note: On Express, a path throws at start-up if it has ? or a pattern in brackets, or a * or + that is only part of a segment. Write {/:id} or *name.
  - element: Param
    when: [{ argument: 1, equals: "0" }, *express]
    unless: *fastify
    note: On Express, what a wildcard matched is no longer the parameter 0. Name the wildcard, and read its list of segments.
