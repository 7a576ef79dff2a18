package: antd
major: 6
sources:
  - https://www.npmjs.com/package/antd/v/5.27.0
  - https://www.npmjs.com/package/antd/v/6.0.0
  - https://www.npmjs.com/package/@rc-component/dialog/v/1.5.1
  - https://www.npmjs.com/package/@rc-component/select/v/1.2.1
  - https://www.npmjs.com/package/@rc-component/tooltip/v/1.3.3
changes:
  - element: Select.className
    in:
      files: ["**"]
      string: '\.ant-select-(selector|selection-(search|placeholder))\b'
    note: Select's classes selector, selection-search and selection-placeholder are gone. A selector for one matches nothing.
  - element: Modal.className
    in:
      files: ["**"]
      string: '\.ant-modal-content(?![\w-])'
    doubt: { text: ant-modal-container }
    note: The class ant-modal-content is now ant-modal-container.
  - element: Tooltip.className
    in:
      files: ["**"]
      string: '\.ant-(tooltip|popover)-inner\b'
    doubt: { text: "ant-(tooltip|popover)-container" }
    note: The inner element of a tooltip or a popover now has the class container, and not inner.
  - element: Collapse.className
    in:
      files: ["**"]
      string: '\.ant-collapse-content\b'
    note: The classes ant-collapse-content and ant-collapse-content-box are now ant-collapse-panel and ant-collapse-body.
