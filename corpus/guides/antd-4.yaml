package: antd
major: 4
sources:
  - https://www.npmjs.com/package/antd/v/3.26.20
  - https://www.npmjs.com/package/antd/v/4.24.16
  - https://www.npmjs.com/package/rc-table/v/6.10.5
  - https://www.npmjs.com/package/rc-table/v/7.26.0
changes:
  - element: Button
    also: [Avatar]
    when: { argument: 1, key: icon, matches: "^[a-z-]{3,}$" }
    note: A string for icon is now shown as text. Pass an element from @ant-design/icons.
  - element: Column.dataIndex
    in: { files: ["**"], key: dataIndex }
    when: { matches: '\w\.\w' }
    # A column's render may take what it shows from the record.
    doubt:
      - { text: 'dataIndex: *[''"]\w+\.((?!dataIndex)[\s\S]){0,600}?\brender(:|\(\w)' }
      - { text: '\brender:[^{}]{0,300}dataIndex: *[''"]\w+\.' }
    note: A dot in a column's dataIndex no longer reaches a nested value. Give the path as an array.
