package: next-auth
major: 5
sources:
  - https://www.npmjs.com/package/next-auth/v/4.24.11
  - https://www.npmjs.com/package/next-auth/v/5.0.0-beta.29
  - https://www.npmjs.com/package/@auth/core/v/0.40.0
changes:
  - element: default
    when: { path: ["**/api/auth/**"] }
    note: It now returns an object with handlers and auth, which a route can't export as its handler.
  - element: next-auth/jwt.getToken
    when:
      - { argument: 1, key: secret, is: omitted }
      - { argument: 1, key: raw, is: omitted }
    note: It no longer takes the secret from the environment, and throws if there is a token and no secret is passed.
  - element: CookiesOptions.sessionToken
    in: { files: ["**"], string: 'next-auth\.(session-token|csrf-token|callback-url)' }
    # A project that names its cookies keeps them.
    unless: { file: ["**/*.{js,ts}"], text: 'sessionToken: *\{\s*name\b' }
    # The code may know both names, or only show or imitate one.
    doubt:
      - { text: 'authjs\.(session|csrf|callback)' }
      - { path: ["**/*.{test,spec}.*", "**/{test,tests,__tests__}/**"] }
      - { path: ["**/*{privacy,Privacy,policy,Policy,legal}*", "**/*{privacy,policy,legal,cookies}*/**"] }
    note: The cookies' names now begin with authjs, and not with next-auth.
