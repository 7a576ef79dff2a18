package: "@faker-js/faker"
major: 10
sources:
  - https://github.com/faker-js/faker/blob/v10.0.0/docs/guide/upgrading.md
  - https://www.npmjs.com/package/@faker-js/faker/v/10.0.0
changes:
  - element: jest
    in: { files: ["**/*.{test,spec}.*", "**/__tests__/**"], imports: "@faker-js/faker" }
    when: { file: [package.json], text: '"jest": *"[~^]?2\d' }
    doubt:
      - { file: [package.json, "**/jest*.config.*"], text: "transformIgnorePatterns|experimental-vm-modules|vitest" }
      - { text: '@playwright/test|node:test|bun:test|\bcy\.|import type .*@faker-js' }
    note: The package now has only ES modules, which Jest can't load unless it transforms them.
