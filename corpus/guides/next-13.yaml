package: next
major: 13
sources:
  - https://github.com/vercel/next.js/blob/12f870e635d7cbffc560aab4376daeb5a899274f/docs/02-pages/02-guides/upgrading/version-13.mdx
  - https://www.npmjs.com/package/next/v/13.0.0
companions:
  react: ^18.2.0
  react-dom: ^18.2.0
changes:
  - element: next/link.default
    when:
      - { child: a }
      - { argument: 1, key: legacyBehavior, is: omitted }
    note: Link renders its own a, and refuses one as its child. Remove the child, or pass legacyBehavior.
  - element: NextConfig.target
    in: { files: ["next.config.*"], key: target }
    unless: { equals: server }
    note: The setting is gone. Output file tracing takes its place.
  - element: next/link.default
    when:
      - { argument: 1, key: passHref, is: passed }
      - { argument: 1, key: legacyBehavior, is: omitted }
      # The child is a component that renders an a.
      - { text: 'passHref[^<]*<(?=[A-Z]|\w+\.)([\w.]*(Link|Anchor)\b|[^<>]*\s(as|component)=.a\b)' }
    doubt:
      - { text: 'passHref[^<]*<(?![\w.]*(Link|Anchor)\b|[^<>]*\s(as|component)=.a\b)' }
      # An icon may have such a name.
      - { text: "passHref[^<]*<[^<>]*/>" }
    note: Without legacyBehavior, passHref does nothing. The child gets no href, and its a ends up inside that of Link.
