package: chart.js
major: 3
sources:
  - https://www.npmjs.com/package/chart.js/v/2.9.4
  - https://www.npmjs.com/package/chart.js/v/3.9.1
changes:
  # Options that are kept in a variable are not checked for unknown keys.
  - element: ChartOptions.scales.xAxes
    in: { files: ["**"], key: scales.xAxes }
    when: { is: array }
    note: A list of axes is ignored. Each axis is now an object under its id, such as scales.x.
  - element: ChartConfiguration.options.scales.xAxes
    in: { files: ["**"], key: options.scales.xAxes }
    when: { is: array }
    note: A list of axes is ignored. Each axis is now an object under its id, such as scales.x.
  - element: ChartOptions.scales.yAxes
    in: { files: ["**"], key: scales.yAxes }
    when: { is: array }
    note: A list of axes is ignored. Each axis is now an object under its id, such as scales.y.
  - element: ChartConfiguration.options.scales.yAxes
    in: { files: ["**"], key: options.scales.yAxes }
    when: { is: array }
    note: A list of axes is ignored. Each axis is now an object under its id, such as scales.y.
  - element: ChartOptions.legend.display
    in: { files: ["**"], key: legend.display }
    when: { equals: false }
    # The options may have it in both places.
    doubt: &both { text: '\bplugins: *\{[\s\S]{0,400}?\blegend:' }
    note: It is ignored here. The legend is set under plugins.legend.
  - element: ChartConfiguration.options.legend.display
    in: { files: ["**"], key: options.legend.display }
    when: { equals: false }
    doubt: *both
    note: It is ignored here. The legend is set under plugins.legend.
  - element: ChartOptions.tooltips.callbacks
    in: { files: ["**"], key: tooltips.callbacks }
    when: { is: object }
    note: It is ignored here. Tooltips are set under plugins.tooltip.
  - element: ChartConfiguration.options.tooltips.callbacks
    in: { files: ["**"], key: options.tooltips.callbacks }
    when: { is: object }
    note: It is ignored here. Tooltips are set under plugins.tooltip.
