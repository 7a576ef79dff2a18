package: next
major: 14
sources:
  - https://github.com/vercel/next.js/blob/201256b941ab50ae37bf51632aee368aae7dda69/docs/01-app/02-guides/upgrading/version-14.mdx
  - https://www.npmjs.com/package/next/v/13.5.6
  - https://www.npmjs.com/package/next/v/14.0.0
changes:
  - kind: export-removed
    element: next/server.ImageResponse
    note: It moved to next/og.
  # The app folder runs on Next's own copy of React. Some flags choose an experimental copy, which keeps the old names.
  - element: react-dom.experimental_useFormStatus
    in: { files: ["**"], imports: react-dom, names: [experimental_useFormStatus] }
    doubt: &experimental { file: ["next.config.*"], text: '\b(ppr|taint)\b' }
    note: Next's copy of react-dom now calls it useFormStatus.
  - element: react-dom.experimental_useFormState
    in: { files: ["**"], imports: react-dom, names: [experimental_useFormState] }
    doubt: *experimental
    note: Next's copy of react-dom now calls it useFormState.
  - element: react.experimental_useOptimistic
    in: { files: ["**"], imports: react, names: [experimental_useOptimistic] }
    doubt: *experimental
    note: Next's copy of react now calls it useOptimistic.
  - element: NextConfig.experimental.serverActions
    kind: element-deprecated
    in: { files: ["next.config.*"], key: experimental.serverActions }
    when: { is: boolean }
    note: Server actions are always on, and Next warns of the flag.
