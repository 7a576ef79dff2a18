package: bullmq
major: "5.59"
sources:
  - https://www.npmjs.com/package/bullmq/v/5.59.0
changes:
  # This came with the patches of 5.58.
  - element: JobsOptions.jobId
    when: { matches: "^[^:]*:[^:]*$|(:[^:]*){3}" }
    # A job that repeats gets an id of BullMQ's own making.
    doubt: { text: '\brepeat\b' }
    note: An id now throws if it has a colon, unless it has exactly two.
