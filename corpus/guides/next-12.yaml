package: next
major: 12
sources:
  - https://github.com/vercel/next.js/blob/043310509baac0ef6e70c7927d8615f96a538810/docs/02-pages/02-guides/upgrading/version-12.mdx
  - https://www.npmjs.com/package/next/v/12.0.0
changes:
  - element: NextConfig.webpack5
    in: { files: ["next.config.*"], key: webpack5 }
    when: { equals: false }
    note: Next now throws if this is false. It no longer has webpack 4.
