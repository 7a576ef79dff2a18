package: next
major: 11
sources:
  - https://github.com/vercel/next.js/blob/201256b941ab50ae37bf51632aee368aae7dda69/docs/02-pages/02-guides/upgrading/version-11.mdx
  - https://www.npmjs.com/package/next/v/11.1.4
changes:
  - element: NextConfig.future.webpack5
    in: { files: ["next.config.*"], key: future.webpack5 }
    when: { equals: true }
    # An upgrade may end in a later major, which starts with the flag.
    undecidable: true
    note: Next 11 throws on this flag. Remove it, since webpack 5 is the default.
