package: bullmq
major: 5
sources:
  - https://newreleases.io/project/yarn/bullmq/release/5.0.0
  - https://www.npmjs.com/package/bullmq/v/5.0.0
changes:
  - element: Worker
    when: { argument: 3, key: connection, is: omitted }
    note: A worker with no connection now throws, where it used to warn and connect to localhost.
  - element: JobsOptions.jobId
    when: { matches: '^(0|[1-9]\d*)$' }
    # A job that repeats gets an id of BullMQ's own making.
    doubt: { text: '\brepeat\b' }
    note: An id that is a whole number now throws, where it used to warn.
  - element: Job.attemptsMade
    undecidable: true
    note: It now goes up when an attempt ends, and not when it starts. So a processor sees one less than before.
