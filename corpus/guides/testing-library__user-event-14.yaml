package: "@testing-library/user-event"
major: 14
sources:
  - https://www.npmjs.com/package/@testing-library/user-event/v/13.5.0
  - https://www.npmjs.com/package/@testing-library/user-event/v/14.0.0
changes:
  - element: userEvent.unawaited
    in:
      files: ["**"]
      imports: "@testing-library/user-event"
      names: [click, dblClick, type, keyboard, tab, selectOptions, deselectOptions, upload]
    when: { text: '^[ \t]*(userEvent|user)\.\w+\(' }
    # A test that waits before it checks anything may still pass.
    doubt:
      - { text: '(await|return|=>) (userEvent|user)\.' }
      - { text: '\b(userEvent|user)\.\w+\((?:(?!expect\()[^])*?(\bawait\b|waitFor|findBy|(?![^]))' }
      - { text: 'await (act|waitFor)\([^;]{0,80}\b(userEvent|user)\.' }
      # So may one that checks that nothing happened.
      - {
          text: '\b(userEvent|user)\.\w+\((?:(?!expect\()[^]){0,500}?expect\([^;]{0,200}(\.not\b|Times\(0\)|toBeNull|toBeDisabled)',
        }
    note: The call now gives a promise and sends its events later, so a check that follows without await runs too early.
  - element: keyboard.descriptors
    in: { files: ["**"], string: '(?<![${])\{(esc|del|space|selectall|ctrl)[/>]?\}' }
    when: { text: "@testing-library/user-event" }
    note: These names of keys are gone. Write Escape, Delete, Control or a space, and press Control and a to select all.
