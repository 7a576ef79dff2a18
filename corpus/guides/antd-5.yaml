package: antd
major: 5
sources:
  - https://www.npmjs.com/package/antd/v/4.24.16
  - https://www.npmjs.com/package/antd/v/5.0.0
changes:
  - element: dist/antd.css
    in: { files: ["**"], imports: antd/dist/antd.css }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
  - element: dist/antd.min.css
    in: { files: ["**"], imports: antd/dist/antd.min.css }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
  - element: dist/antd.less
    in: { files: ["**"], imports: antd/dist/antd.less }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
  - element: dist/antd.dark.css
    in: { files: ["**"], imports: antd/dist/antd.dark.css }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
  - element: dist/antd.dark.less
    in: { files: ["**"], imports: antd/dist/antd.dark.less }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
  - element: dist/antd.variable.css
    in: { files: ["**"], imports: antd/dist/antd.variable.css }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
  - element: dist/antd.variable.min.css
    in: { files: ["**"], imports: antd/dist/antd.variable.min.css }
    note: The file is gone, and components bring their own styles. Only antd/dist/reset.css is left.
