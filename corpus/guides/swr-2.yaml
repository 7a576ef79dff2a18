package: swr
major: 2
sources:
  - https://www.npmjs.com/package/swr/v/1.3.0
  - https://www.npmjs.com/package/swr/v/2.0.0
changes:
  - element: default
    when:
      - { argument: 1, is: array }
      - { argument: 2, is: function }
    unless: { argument: 2, parameters: 0 }
    # A list of one address still reads as that address, and a fetcher may ignore its argument.
    doubt: { text: 'useSWR\w*(<[^()]*>)?\(\s*\[[^,\]]*\]|\],\s*(async )?\(?_\w*(: \w+)?\)? =>' }
    note: The fetcher now gets an array key as one argument, and not its items as several.
