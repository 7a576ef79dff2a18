package: jest
major: 27
sources:
  - https://www.npmjs.com/package/jest-config/v/26.6.3
  - https://www.npmjs.com/package/jest-config/v/27.0.1
  - https://www.npmjs.com/package/jest-runtime/v/26.6.3
  - https://www.npmjs.com/package/jest-runtime/v/27.0.1
  - https://www.npmjs.com/package/jest-circus/v/27.0.1
changes:
  - element: jest.useFakeTimers
    in: { files: ["**"], method: useFakeTimers }
    when:
      - { argument: 1, is: omitted }
      - { text: 'expect\(((window|global)\.)?(set|clear)(Timeout|Interval)\)' }
    unless: { text: 'spyOn\(\w+, *[''"](set|clear)(Timeout|Interval)' }
    doubt: { text: '\b(set|clear)(Timeout|Interval) = ' }
    note: The fake timers are now the modern ones, so setTimeout and its kin are no longer mocks that a test can check.
  - element: Config.testEnvironment
    in: { files: ["**"], imports: "@testing-library/react" }
    unless:
      - { text: "@jest-environment" }
      - { file: ["**/jest*.config.*", package.json], text: "jsdom|react-scripts" }
    undecidable: true
    note: Tests now run in node by default, where there is no document. Set testEnvironment to jsdom.
  - element: it.done
    in: { files: ["**"], global: it }
    when:
      - { argument: 2, parameters: 1 }
      - { text: '[''"`],\s*async\s*(function\s*)?\(?done\b' }
    # Some of the file's tests take a callback and are not async.
    doubt:
      - { text: '[''"`],\s*(function\s*)?\(?done\b' }
      - { file: ["jest.config.*", package.json], text: "testRunner|mocha|jasmine" }
    note: A test now fails if it takes a done callback and also returns a promise, as an async function does.
  - element: test.done
    in: { files: ["**"], global: test }
    when:
      - { argument: 2, parameters: 1 }
      - { text: '[''"`],\s*async\s*(function\s*)?\(?done\b' }
    # Some of the file's tests take a callback and are not async.
    doubt:
      - { text: '[''"`],\s*(function\s*)?\(?done\b' }
      - { file: ["jest.config.*", package.json], text: "testRunner|mocha|jasmine" }
    note: A test now fails if it takes a done callback and also returns a promise, as an async function does.
