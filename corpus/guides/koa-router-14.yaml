package: koa-router
major: 14
sources:
  - https://www.npmjs.com/package/koa-router/v/12.0.1
  - https://www.npmjs.com/package/koa-router/v/14.0.0
changes:
  - element: get
    also: [post, put, patch, delete, del, options, head, all, use]
    when: { argument: 1, matches: '(?<!\\)(\*(?![A-Za-z_$"])|[()[\]?+!])' }
    note: A path throws at start-up if it has a * with no name after it, or one of ( ) [ ] ? + ! with no backslash before.
