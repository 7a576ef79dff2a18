package: recharts
major: 3
sources:
  - https://www.npmjs.com/package/recharts/v/2.15.4
  - https://www.npmjs.com/package/recharts/v/3.1.0
changes:
  - element: Customized
    when: { text: '\b(formattedGraphicalItems|[xy]AxisMap)\b' }
    note: Its component no longer gets the chart's state, such as xAxisMap and formattedGraphicalItems.
