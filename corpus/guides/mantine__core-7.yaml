package: "@mantine/core"
major: 7
sources:
  - https://www.npmjs.com/package/@mantine/core/v/6.0.22
  - https://www.npmjs.com/package/@mantine/core/v/7.17.8
changes:
  - element: MantineProvider
    unless: { file: ["**/*.{js,jsx,ts,tsx,css,scss}"], text: "@mantine/core/styles" }
    doubt: { path: ["**/*.{test,spec}.*", "**/{test,tests,__tests__,test-utils}/**"] }
    note: It no longer brings the components' styles. The application must import @mantine/core/styles.css.
  - element: Table
    when: { text: '<(thead|tbody|tr|th|td)[\s>]' }
    doubt: { text: '<table[\s>]' }
    note: Plain thead, tbody, tr, th and td inside it get no styles now. Use Table.Thead, Table.Tr and the like.
  # The new types take any key in styles. A file whose styles props differ in this can't be told.
  - element: DefaultProps.styles
    when: { text: 'styles=\{(=>|[^<>=])*?[''"`]&[:[ .]' }
    doubt: { text: 'styles=\{(?!(=>|[^<>=])*?[''"`]&[:[ .])|\bstyles:' }
    note: The prop styles now makes inline styles, so a nested selector such as &:hover does nothing. Use classNames.
  - element: Loader
    when: { argument: 1, key: variant, matches: "^(dots|bars)$" }
    note: The prop variant no longer picks the loader. Use type.
  - element: Image
    when: { argument: 1, key: width, is: passed }
    unless:
      - { argument: 1, key: width, equals: 100% }
      - { argument: 1, key: w, is: passed }
    doubt:
      - { argument: 1, key: maw, is: passed }
      - { argument: 1, key: className, is: passed }
      - { argument: 1, key: style.width, is: passed }
    note: The prop width is now a plain HTML attribute, which the style of 100% overrides. Use w.
