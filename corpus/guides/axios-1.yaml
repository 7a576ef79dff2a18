package: axios
major: 1
sources:
  - https://www.npmjs.com/package/axios/v/0.27.2
  - https://www.npmjs.com/package/axios/v/1.7.9
changes:
  # These files have no declarations, so the compiler says the same of them before and after.
  - kind: export-removed
    element: axios/lib/adapters/http
    in: { files: ["**"], imports: axios/lib/adapters/http }
    note: The package's exports no longer have this path.
  - kind: export-removed
    element: axios/lib/adapters/xhr
    in: { files: ["**"], imports: axios/lib/adapters/xhr }
    note: The package's exports no longer have this path.
  - kind: export-removed
    element: axios/lib/core/settle
    in: { files: ["**"], imports: axios/lib/core/settle }
    note: The package's exports no longer have this path.
  - kind: export-removed
    element: axios/lib/core/createError
    in: { files: ["**"], imports: axios/lib/core/createError }
    note: The package's exports no longer have this path.
  - kind: export-removed
    element: axios/lib/core/buildFullPath
    in: { files: ["**"], imports: axios/lib/core/buildFullPath }
    note: The package's exports no longer have this path.
  - kind: export-removed
    element: axios/lib/helpers/buildURL
    in: { files: ["**"], imports: axios/lib/helpers/buildURL }
    note: The package's exports no longer have this path.
  - kind: export-removed
    element: axios/lib/utils
    in: { files: ["**"], imports: axios/lib/utils }
    note: The package's exports no longer have this path.
