package: jest
major: 28
sources:
  - https://www.npmjs.com/package/jest-config/v/28.0.0
  - https://www.npmjs.com/package/jest-runtime/v/28.1.3
  - https://www.npmjs.com/package/@jest/transform/v/28.0.0
changes:
  - element: Config.testURL
    in: { files: &config ["**/jest*.config.*"], key: testURL }
    # This address is the default, and only jsdom has an address at all.
    unless: { matches: "^http://localhost/?$" }
    doubt: { text: 'testEnvironment[''"]?: *[''"]node' }
    note: The setting is ignored. Use url in testEnvironmentOptions.
  - element: Config.timers
    in: { files: *config, key: timers }
    unless: { equals: real }
    note: The setting is ignored, so the timers are real. Use fakeTimers.
  - element: Config.testEnvironment
    in: { files: *config, key: testEnvironment }
    when: { matches: "^(jest-environment-)?jsdom$" }
    unless: { file: [package.json], text: '"jest-environment-jsdom"\s*:' }
    doubt:
      file: [package.json]
      text: "jest-preset-angular|jest-expo|react-scripts|cli-plugin-unit-jest|@wordpress/scripts"
    note: Jest no longer brings this environment. Install jest-environment-jsdom.
  - element: jest.useFakeTimers.legacy
    in: { files: ["**"], method: useFakeTimers }
    when: { argument: 1, equals: legacy }
    note: A string no longer picks the old timers. Pass the option legacyFakeTimers.
  - element: Transformer.process
    in: { files: ["**/*[tT]ransform*.{js,cjs}"], key: process }
    when: { text: 'return [''"`]module\.exports' }
    note: A transformer that returns a string now fails. Return an object with the text as its code.
