package: "@mantine/core"
major: 6
sources:
  - https://www.npmjs.com/package/@mantine/core/v/5.10.5
  - https://www.npmjs.com/package/@mantine/core/v/6.0.22
  - https://www.npmjs.com/package/@mantine/styles/v/5.10.5
  - https://www.npmjs.com/package/@mantine/styles/v/6.0.22
changes:
  - element: MantineTheme.breakpoints
    when: { text: 'theme\.breakpoints\.\w+\}px' }
    doubt: { text: '\.breakpoints\b(?!\.\w+\}px)' }
    note: Its values are now strings in em, so px written after one makes invalid CSS.
  - element: MantineTheme.spacing
    when: { text: 'theme\.spacing\.\w+\}px' }
    doubt: { text: '\.spacing\b(?!\.\w+\}px)' }
    note: Its values are now strings in rem, so px written after one makes invalid CSS.
