package: sinon
major: 19
sources:
  - https://www.npmjs.com/package/sinon/v/18.0.1
  - https://www.npmjs.com/package/sinon/v/19.0.0
changes:
  - element: SinonSandbox.useFakeTimers
    when: { argument: 1, key: toFake, is: omitted }
    undecidable: true
    note: Without toFake it now fakes nextTick and queueMicrotask too, so code that waits for them hangs.
