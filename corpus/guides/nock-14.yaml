package: nock
major: 14
sources:
  - https://github.com/nock/nock/issues/2789
  - https://github.com/nock/nock/issues/2829
changes:
  - element: Interceptor.replyWithError
    # The compiler gives this name to the type of an object literal.
    when: { argument: 1, type: [__object] }
    note: A plain object no longer reaches the request as its error. Pass an Error.
