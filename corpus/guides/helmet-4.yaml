package: helmet
major: 4
sources:
  - https://www.npmjs.com/package/helmet/v/3.23.3
  - https://www.npmjs.com/package/helmet/v/4.0.0
changes:
  - element: helmet
    in: { files: ["**"], imports: helmet, names: [default] }
    when: [{ text: 'helmet\(' }, { argument: 1, key: contentSecurityPolicy, is: omitted }]
    undecidable: true
    note: It now sends a Content-Security-Policy by default, which blocks a page's inline scripts and those of other hosts.
