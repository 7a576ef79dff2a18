package: "@heroicons/react"
major: 2
sources:
  - https://www.npmjs.com/package/@heroicons/react/v/2.0.0
# Each old module is still there, with no types, and throws when an icon is read from it.
changes:
  - kind: export-removed
    element: "@heroicons/react/outline"
    in: { files: ["**"], imports: "@heroicons/react/outline", names: ["*"] }
    note: Its icons are now in @heroicons/react/24/outline, and many have new names.
  - kind: export-removed
    element: "@heroicons/react/solid"
    in: { files: ["**"], imports: "@heroicons/react/solid", names: ["*"] }
    note: Its icons are now in @heroicons/react/20/solid, and many have new names.
