package: tailwindcss
major: 3
sources:
  - https://www.npmjs.com/package/tailwindcss/v/2.2.19
  - https://www.npmjs.com/package/tailwindcss/v/3.0.0
changes:
  - element: Config.purge
    in: { files: ["tailwind.config.*"], key: purge }
    when: { text: 'purge: *(\[\s*\]|false)' }
    unless: { text: '\bcontent: *[\[{]' }
    # These list the files themselves, or need no list.
    doubt: { file: [package.json], text: '@nuxtjs/tailwindcss|twin\.macro|--(content|purge)\b' }
    note: Only the classes that the listed files use are now made, so with no files there are none. List them in content.
