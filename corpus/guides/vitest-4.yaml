package: vitest
major: 4
sources:
  - https://github.com/vitest-dev/vitest/blob/v3/docs/guide/migration.md
  - https://github.com/vitest-dev/vitest/blob/013bf2cb2ca27ef41eb698ae617d1c26c3b88ef7/docs/guide/migration.md
  - https://www.npmjs.com/package/vitest/v/3.2.4
  - https://www.npmjs.com/package/vitest/v/4.0.0
  - https://www.npmjs.com/package/@vitest/spy/v/4.0.0
changes:
  - element: test
    also: [it, describe]
    when: { argument: 3, is: object }
    note: Options as the third argument now throw. Put them before the function.
  - element: InlineConfig.reporters
    when: { equals: basic }
    note: The reporter basic is gone. Use default, with summary set to false.
  - element: vitest.workspace
    in: { files: ["vitest.{workspace,projects}.*"], exports: [default] }
    doubt: { file: ["vite*.config.*"], text: 'from [''"]\./vitest\.(workspace|projects)|\bprojects *:' }
    note: The file is no longer read. List the projects under test.projects in the configuration.
  # The text finds an arrow function that stands in for a name with a capital. No condition ties it to one call.
  - element: VitestUtils.fn
    also: [MockInstance.mockImplementation, MockInstance.mockImplementationOnce]
    when:
      - { argument: 1, is: function }
      - text: '\b((mock)?[A-Z]\w*|default)\W+(vi\s*\.fn|(vi\s*\.fn\(\)\s*\.)?mockImplementation\w*)\(\s*\([^()]*\) =>\s*(\(*\{|(?!null)\w+\s*(as|[,)]))'
    undecidable: true
    note: A mock that is called with new now throws if its implementation is an arrow function. Write function or class.
  - element: VitestUtils.restoreAllMocks
    when: { text: 'vi\s*\.(fn|mock)\(' }
    unless: { text: "(clear|reset)AllMocks" }
    undecidable: true
    note: It now only undoes spyOn. Other mocks keep their calls and what they were told to return.
