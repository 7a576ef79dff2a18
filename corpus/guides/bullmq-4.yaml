package: bullmq
major: 4
sources:
  - https://www.npmjs.com/package/bullmq/v/4.0.0
changes:
  - element: Queue.getWaiting
    also: [Queue.getWaitingCount]
    when: { file: ["**/*.{js,ts}"], text: '\bpriority:' }
    undecidable: true
    note: A job with a priority is now in the state prioritized, and no longer among the waiting.
