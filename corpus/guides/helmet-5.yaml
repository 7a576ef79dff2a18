package: helmet
major: 5
sources:
  - https://www.npmjs.com/package/helmet/v/4.6.0
  - https://www.npmjs.com/package/helmet/v/5.0.0
changes:
  - element: helmet
    in: { files: ["**"], imports: helmet, names: [default] }
    when: [{ text: 'helmet\(' }, { argument: 1, key: crossOriginResourcePolicy, is: omitted }]
    undecidable: true
    note: It now sends Cross-Origin-Resource-Policy by default, so pages of other origins can't embed the server's images or scripts.
