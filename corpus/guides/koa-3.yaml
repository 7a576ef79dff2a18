package: koa
major: 3
sources:
  - https://www.npmjs.com/package/koa/v/2.15.3
  - https://www.npmjs.com/package/koa/v/3.0.0
changes:
  - element: BaseContext.redirect
    also: [BaseResponse.redirect]
    when: { argument: 1, equals: back }
    note: The address "back" is a plain path now, and no longer the Referrer header. Call back.
  - element: BaseContext.origin
    also: [BaseRequest.origin]
    note: It is now the request's Origin header, or null, and no longer the server's own protocol and host.
  - element: BaseContext.throw
    when: { argument: 2, is: number }
    note: A status that isn't the first argument now brings a TypeError, and so a 500.
