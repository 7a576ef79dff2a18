package: chart.js
major: 4
sources:
  - https://www.npmjs.com/package/chart.js/v/3.9.1
  - https://www.npmjs.com/package/chart.js/v/4.0.1
changes:
  # Options that are kept in a variable are not checked for unknown keys.
  - element: ChartOptions.scales.x.grid.drawBorder
    in: { files: ["**"], key: scales.x.grid.drawBorder }
    when: { equals: false }
    # The axis may be hidden, or have the new setting too.
    doubt: &noBorder
      - &hidden { text: '\b[xy]: *\{([^{}]|\{[^{}]{0,400}\}){0,400}?\bdisplay: *false' }
      - &moved { text: '\bborder: *\{' }
    note: It is ignored, so the border is drawn. Use the axis's border.display.
  - element: ChartConfiguration.options.scales.x.grid.drawBorder
    in: { files: ["**"], key: options.scales.x.grid.drawBorder }
    when: { equals: false }
    doubt: *noBorder
    note: It is ignored, so the border is drawn. Use the axis's border.display.
  - element: ChartOptions.scales.y.grid.drawBorder
    in: { files: ["**"], key: scales.y.grid.drawBorder }
    when: { equals: false }
    doubt: *noBorder
    note: It is ignored, so the border is drawn. Use the axis's border.display.
  - element: ChartConfiguration.options.scales.y.grid.drawBorder
    in: { files: ["**"], key: options.scales.y.grid.drawBorder }
    when: { equals: false }
    doubt: *noBorder
    note: It is ignored, so the border is drawn. Use the axis's border.display.
  - element: ChartOptions.scales.x.grid.borderDash
    in: { files: ["**"], key: scales.x.grid.borderDash }
    when: { is: array }
    # A grid that isn't drawn has no dashes to lose.
    doubt: &noLines
      - { text: '\bgrid: *\{(?=[^{}]*borderDash)[^{}]*\b(display|drawOnChartArea): *false' }
      - *hidden
      - *moved
    note: It is ignored. Use the axis's border.dash.
  - element: ChartConfiguration.options.scales.x.grid.borderDash
    in: { files: ["**"], key: options.scales.x.grid.borderDash }
    when: { is: array }
    doubt: *noLines
    note: It is ignored. Use the axis's border.dash.
  - element: ChartOptions.scales.y.grid.borderDash
    in: { files: ["**"], key: scales.y.grid.borderDash }
    when: { is: array }
    doubt: *noLines
    note: It is ignored. Use the axis's border.dash.
  - element: ChartConfiguration.options.scales.y.grid.borderDash
    in: { files: ["**"], key: options.scales.y.grid.borderDash }
    when: { is: array }
    doubt: *noLines
    note: It is ignored. Use the axis's border.dash.
