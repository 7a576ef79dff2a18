package: "@sentry/nextjs"
major: 8
sources:
  - https://github.com/getsentry/sentry-javascript/blob/4c3c05c8424c97e6be1ca2bbb8d9f167f50a1db7/docs/migration/v7-to-v8.md
  - https://www.npmjs.com/package/@sentry/nextjs/v/8.0.0
changes:
  - element: sentry.server.config
    in: { files: ["sentry.{server,edge}.config.{js,ts}"], imports: "@sentry/nextjs", names: [init] }
    when: { argument: 1, is: passed }
    unless: { file: ["{,src/}instrumentation.{js,ts}"], text: "[sS]entry" }
    note: The build no longer loads this file, so the server reports nothing. Import it in register, in instrumentation.ts.
  - element: NextConfig.sentry
    in: { files: ["next.config.*"], key: sentry }
    note: These options are ignored. Pass them as the second argument of withSentryConfig.
