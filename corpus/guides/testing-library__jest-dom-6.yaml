package: "@testing-library/jest-dom"
major: 6
sources:
  - https://www.npmjs.com/package/@testing-library/jest-dom/v/5.17.0
  - https://www.npmjs.com/package/@testing-library/jest-dom/v/6.0.0
changes:
  - element: setupFilesAfterEnv
    in:
      files: ["**/{jest,vite,vitest}*.config.*"]
      string: "@testing-library/jest-dom/extend-expect"
    note: The module extend-expect is gone. Name the package itself.
