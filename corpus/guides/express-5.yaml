package: express
major: 5
sources:
  - https://github.com/expressjs/expressjs.com/blob/04a7431dfa24dd0ee4ff010b066746ee63ab21a1/en/guide/migrating-5.md
  - https://www.npmjs.com/package/express/v/5.1.0
  - https://www.npmjs.com/package/express-async-errors/v/3.1.1
  - https://www.npmjs.com/package/express-mongo-sanitize/v/2.2.0
  - https://www.npmjs.com/package/xss-clean/v/0.1.4
companions:
  "@types/express": ^5.0.0
changes:
  - element: Router.get
    also:
      [
        Router.post,
        Router.put,
        Router.patch,
        Router.delete,
        Router.options,
        Router.head,
        Router.all,
        Router.use,
        Router.route,
        Application.get,
        Application.use,
      ]
    when: { argument: 1, matches: '(?<!\\)(\*(?![A-Za-z_$"])|[()[\]?+!])' }
    note: A path throws at start-up if it has a * with no name after it, or one of ( ) [ ] ? + ! with no backslash before.
  - element: Response.send
    when: { argument: 1, is: number }
    note: A number is now the body, and no longer the status. Use sendStatus.
  - element: Response.json
    also: [Response.jsonp, Response.send]
    when: { argument: 2, is: passed }
    note: A second argument is no longer taken for the status. Call status first.
  - element: Response.redirect
    also: [Response.location]
    when: { argument: 1, equals: back }
    note: The address "back" is a plain path now, and no longer the Referrer header.
  - element: Response.clearCookie
    when: { argument: 2, key: maxAge, is: passed }
    note: The option maxAge is ignored, and the cookie always expires at once.
  - element: Response.clearCookie
    when: { argument: 2, key: expires, is: passed }
    note: The option expires is ignored, and the cookie always expires at once.
  - element: Response.redirect
    when: { argument: 2, is: number }
    note: The status is no longer taken from the second argument. Pass it first.
  - element: Response.status
    when: { argument: 1, is: string }
    note: A status that is a string now throws.
  - element: Response.vary
    when: { argument: 1, is: omitted }
    note: Without a field it now throws.
  - element: Response.sendFile
    also: [static]
    when: { argument: 2, key: hidden, is: passed }
    note: The option hidden is ignored. Use dotfiles.
  - element: Response.sendFile
    also: [static]
    when: { argument: 2, key: from, is: passed }
    note: The option from is ignored. Use root.
  - element: Router.param
    also: [Application.param]
    when: { argument: 1, is: function }
    note: A function in place of the name now throws.
  - element: Router.param
    also: [Application.param]
    when: { argument: 1, matches: "^:" }
    note: A colon before the name is no longer dropped, so the handler never runs.
  - element: Application.listen
    when: { argument: last, parameters: 0 }
    note: An error such as a port in use now goes to the callback and isn't thrown, so one with no parameter hides it.
  - element: urlencoded
    when: { argument: 1, key: extended, is: omitted }
    note: Without the option extended, a key such as a[b] no longer makes a nested object.
  - element: static
    when: { argument: 2, key: dotfiles, is: omitted }
    undecidable: true
    note: Without the option dotfiles, folders such as .well-known are no longer served.
  - element: Request.query
    when: { is: assigned }
    note: It has only a getter now, so it can't be assigned.
  - element: Request.host
    note: It now keeps the port. hostname is without it.
  - element: Request.body
    unless: { is: assigned }
    undecidable: true
    note: Where no parser has read a body, it is now undefined and not an empty object.
  # Version 4 has these methods, and its declarations don't.
  - kind: operation-renamed
    element: Application.del
    to: delete
    in: { files: ["**"], method: del }
    when: { argument: this, type: [Express, Application] }
  - kind: operation-renamed
    element: Request.acceptsCharset
    to: acceptsCharsets
    in: { files: ["**"], method: acceptsCharset }
    when: { argument: this, type: [Request] }
  - kind: operation-renamed
    element: Request.acceptsEncoding
    to: acceptsEncodings
    in: { files: ["**"], method: acceptsEncoding }
    when: { argument: this, type: [Request] }
  - kind: operation-renamed
    element: Request.acceptsLanguage
    to: acceptsLanguages
    in: { files: ["**"], method: acceptsLanguage }
    when: { argument: this, type: [Request] }
  - element: express-async-errors
    in: { files: ["**"], imports: express-async-errors }
    note: It loads a file that Express no longer has, and throws. Remove it, since Express now catches a rejected promise.
  # The condition leaves out all but the calls that make the middleware.
  - element: express-mongo-sanitize
    in: { files: ["**"], imports: express-mongo-sanitize, names: [default] }
    when: { argument: 2, is: omitted }
    note: Its middleware assigns req.query, which now throws on each request.
  - element: xss-clean
    in: { files: ["**"], imports: xss-clean, names: [default] }
    when: { argument: 2, is: omitted }
    doubt: { text: xss-clean/ }
    note: Its middleware assigns req.query, which now throws on each request.
