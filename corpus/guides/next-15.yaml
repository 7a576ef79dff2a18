package: next
major: 15
sources:
  - https://github.com/vercel/next.js/blob/1435b83710b834c91cc0cb6eb98f8a65238137cf/docs/01-app/02-guides/upgrading/version-15.mdx
  - https://github.com/vercel/next.js/blob/093d70a56352f9df8a9d2e203c310e153c3be5dd/docs/01-app/02-guides/lazy-loading.mdx
  - https://www.npmjs.com/package/next/v/15.0.3
  - https://www.npmjs.com/package/react-transition-group/v/4.4.5
  - https://www.npmjs.com/package/react-draggable/v/4.5.0
  - https://www.npmjs.com/package/react-quill/v/2.0.0
  - https://www.npmjs.com/package/react-input-mask/v/2.0.4
changes:
  - element: Page.params
    in:
      files: ["**/app/**/{page,layout,default}.{js,jsx,ts,tsx}"]
      exports: [default, generateMetadata, generateViewport]
      promised: { argument: 1, key: params }
    note: In the app folder, the params of a page or a layout come as a promise, which must be awaited.
  - element: Page.searchParams
    in:
      files: ["**/app/**/page.{js,jsx,ts,tsx}"]
      exports: [default, generateMetadata, generateViewport]
      promised: { argument: 1, key: searchParams }
    note: In the app folder, the searchParams of a page come as a promise, which must be awaited.
  - element: Route.params
    in:
      files: ["**/app/**/route.{js,jsx,ts,tsx}"]
      exports: [GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS]
      promised: { argument: 2, key: params }
    note: In the app folder, the params in a route handler's second argument come as a promise, which must be awaited.
  - element: Route.runtime
    in: { files: ["**/app/**/{page,layout,route}.{js,jsx,ts,tsx}"], exports: [runtime] }
    when: { equals: experimental-edge }
    note: In the app folder, the runtime experimental-edge is an error. Write edge.
  - element: Route.GET
    in: { files: ["**/app/**/route.{js,jsx,ts,tsx}"], exports: [GET] }
    when: { parameters: 0 }
    # Version 14 didn't cache these either, or they say for themselves what is cached.
    unless:
      - { path: ['**/*\[*/**'] }
      - { text: 'export (async )?(function|const) (POST|PUT|PATCH|DELETE|OPTIONS|dynamic|revalidate)\b' }
      - { text: '\b(cookies|headers|draftMode|\w*noStore)\(\)|no-store' }
    doubt: { text: '^import (?!type)(?!.*[''"]next/)' }
    note: A GET handler is no longer run once at build time and cached. Export dynamic as force-static to keep that.
  - element: fetch
    in: { files: ["**"], global: fetch }
    when:
      - { file: ["{,src/}app/**/{page,route}.{js,jsx,ts,tsx}"] }
      - { argument: 2, key: cache, is: omitted }
      - { argument: 2, key: next.revalidate, is: omitted }
    unless:
      - { path: ["{,src/}pages/**", "{,src/}middleware.*"] }
      - { text: '^[''"]use (client|server)|export const (fetchCache|dynamic|revalidate)\b' }
    # Version 14 cached only while it rendered, and until the request was first looked at.
    doubt:
      - { path: ["!**/app/**/{page,layout}.*"] }
      - { text: "next/headers|searchParams|noStore|use server" }
      - { file: ["**/app/**/layout.*"], text: 'export const (fetchCache|dynamic|revalidate)\b|next/headers' }
    note: On the server, a fetch with no cache option is no longer cached. Pass force-cache to keep that.
  - element: next/dynamic.default
    when:
      - { argument: 2, key: ssr, equals: false }
      - { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    unless: [{ text: '^[''"]use client' }, { path: ["{,src/}pages/**"] }]
    doubt: { path: ["!**/app/**/{page,layout}.*"] }
    note: A server component can no longer turn ssr off. Move the call to a client component.
  - element: "@next/font"
    in: { files: ["**"], imports: "@next/font" }
    note: The package is no longer supported. Import from next/font.
  - element: NextConfig.swcMinify
    in: { files: &config ["next.config.*"], key: swcMinify }
    note: The setting is gone, and Next warns of an unknown key.
  - element: NextConfig.experimental.serverComponentsExternalPackages
    kind: element-deprecated
    in: { files: *config, key: experimental.serverComponentsExternalPackages }
    note: It is now serverExternalPackages, at the top of the configuration.
  - element: NextConfig.experimental.bundlePagesExternals
    kind: element-deprecated
    in: { files: *config, key: experimental.bundlePagesExternals }
    note: It is now bundlePagesRouterDependencies, at the top of the configuration.
  # The app folder runs on Next's own copy of React 19, whichever version the project has.
  - element: react-transition-group.Transition
    in: { files: ["**"], imports: react-transition-group, names: [CSSTransition, Transition] }
    when:
      - { argument: 1, key: nodeRef, is: omitted }
      - { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    doubt: { file: ["{,src/}pages/{*.{js,jsx,tsx},!(api)/**}"] }
    note: Without nodeRef, a transition calls findDOMNode, which the app folder's react-dom no longer has.
  - element: react-draggable.Draggable
    in: { files: ["**"], imports: react-draggable, names: [default, DraggableCore] }
    when:
      - { argument: 1, key: nodeRef, is: omitted }
      - { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    doubt: { file: ["{,src/}pages/{*.{js,jsx,tsx},!(api)/**}"] }
    note: Without nodeRef, it calls findDOMNode, which the app folder's react-dom no longer has.
  - element: react-quill.ReactQuill
    in: { files: ["**"], imports: react-quill, names: [default] }
    when:
      - { argument: 1, is: passed }
      - { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    doubt: { file: ["{,src/}pages/{*.{js,jsx,tsx},!(api)/**}"] }
    note: The editor calls findDOMNode, which the app folder's react-dom no longer has.
  # It is often loaded by a dynamic import, which binds no name.
  - element: react-quill
    in: { files: ["**"], imports: react-quill }
    when: { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    doubt:
      - { file: ["{,src/}pages/{*.{js,jsx,tsx},!(api)/**}"] }
      - { text: 'react-quill/|from [''"]react-quill' }
    note: The editor that this loads calls findDOMNode, which the app folder's react-dom no longer has.
  - element: react-input-mask.InputMask
    in: { files: ["**"], imports: react-input-mask, names: [default] }
    when:
      - { argument: 1, is: passed }
      - { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    doubt:
      - { file: ["{,src/}pages/{*.{js,jsx,tsx},!(api)/**}"] }
      - { file: [package.json], text: '"react-input-mask": "(\W*3|next)' }
    note: The input calls findDOMNode, which the app folder's react-dom no longer has.
