package: puppeteer
major: 23
sources:
  - https://www.npmjs.com/package/puppeteer-core/v/22.0.0
  - https://www.npmjs.com/package/puppeteer-core/v/23.0.0
changes:
  - element: Page.pdf.send
    in: { files: ["**"], method: pdf }
    when:
      - { argument: this, type: [Page] }
      - { text: '\b(\w+) = await \w+\.pdf\([^]*\.send\(\1\)' }
      - { file: [package.json], text: '"express": *"[~^]?4' }
    # The file also makes a PDF whose result it drops.
    doubt: { text: '^[ \t]*await \w+\.pdf\(' }
    note: The result is a Uint8Array and no longer a Buffer, so Express 4 sends it as JSON. Wrap it in Buffer.from.
