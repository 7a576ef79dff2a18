package: passport
major: "0.6"
sources:
  - https://www.npmjs.com/package/passport/v/0.5.3
  - https://www.npmjs.com/package/passport/v/0.6.0
changes:
  - element: Request.logout
    in: { files: ["**"], method: logout }
    when: [{ text: '\breq(uest)?\.logout\(\s*\)' }, { argument: 1, is: omitted }]
    doubt:
      - &koa { file: [package.json], text: '"(koa-passport|@fastify/passport)"' }
      # Without sessions, it throws only on a route that has called authenticate.
      - &stateless { file: ["**/*.{js,mjs,cjs,ts}"], text: '\bsession: *false' }
      - { text: '\.(?<!\breq(uest)?\.)logout\(\s*\)' }
    note: With sessions, it now throws without a callback, and is done only when that is called.
  - element: Request.logOut
    in: { files: ["**"], method: logOut }
    when: [{ text: '\breq(uest)?\.logOut\(\s*\)' }, { argument: 1, is: omitted }]
    doubt: [*koa, *stateless, { text: '\.(?<!\breq(uest)?\.)logOut\(\s*\)' }]
    note: With sessions, it now throws without a callback, and is done only when that is called.
  - element: cookie-session
    in: { files: ["**"], imports: cookie-session }
    when: { text: 'passport\.session\(' }
    unless: { file: ["**/*.{js,mjs,cjs,ts}"], text: '\.regenerate\s*=' }
    doubt: { text: express-session }
    note: Logging in or out now calls the session's regenerate and save, which a session of cookie-session doesn't have.
