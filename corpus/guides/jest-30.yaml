package: jest
major: 30
sources:
  - https://github.com/jestjs/jest/blob/1428322e9e0863f1400db9badbc6bda53622c166/docs/UpgradingToJest30.md
  - https://github.com/jestjs/jest/issues/15674
changes:
  # A project may have no declarations for the global expect, or older ones that keep these names.
  - kind: operation-renamed
    element: expect.toBeCalled
    to: toHaveBeenCalled
    in: { files: ["**"], method: toBeCalled }
    unless: &other { text: 'from [''"](vitest|bun:test|@playwright/test|@?storybook/(test|jest))[''"]' }
    doubt: &mixed { file: [package.json], text: '"(vitest|jasmine|jasmine-core)"' }
  - kind: operation-renamed
    element: expect.toBeCalledTimes
    to: toHaveBeenCalledTimes
    in: { files: ["**"], method: toBeCalledTimes }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.toBeCalledWith
    to: toHaveBeenCalledWith
    in: { files: ["**"], method: toBeCalledWith }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.lastCalledWith
    to: toHaveBeenLastCalledWith
    in: { files: ["**"], method: lastCalledWith }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.nthCalledWith
    to: toHaveBeenNthCalledWith
    in: { files: ["**"], method: nthCalledWith }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.toReturn
    to: toHaveReturned
    in: { files: ["**"], method: toReturn }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.toReturnTimes
    to: toHaveReturnedTimes
    in: { files: ["**"], method: toReturnTimes }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.toReturnWith
    to: toHaveReturnedWith
    in: { files: ["**"], method: toReturnWith }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.lastReturnedWith
    to: toHaveLastReturnedWith
    in: { files: ["**"], method: lastReturnedWith }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.nthReturnedWith
    to: toHaveNthReturnedWith
    in: { files: ["**"], method: nthReturnedWith }
    unless: *other
    doubt: *mixed
  - kind: operation-renamed
    element: expect.toThrowError
    to: toThrow
    in: { files: ["**"], method: toThrowError }
    unless: *other
    doubt: *mixed
  - element: window.location
    in: { files: ["**"], method: defineProperty }
    when:
      - { argument: 2, equals: location }
      - { text: 'defineProperty\(\s*(window|global|globalThis),\s*[''"]location' }
      - { file: [package.json], text: '"jest-environment-jsdom"' }
    unless: [*other, { text: "@jest-environment node" }]
    doubt:
      - *mixed
      - { file: ["**/jest*.config.*", package.json], text: 'testEnvironment[''"]?: *[''"]node' }
      # A test in the default environment, node, can do this too.
      - { text: 'defineProperty\(\s*global(This)?,\s*[''"](location|window)' }
    note: In the jsdom environment, the location of the window can no longer be redefined, and this throws.
