package: bullmq
major: "5.13"
sources:
  - https://www.npmjs.com/package/bullmq/v/5.13.0
changes:
  # This came with the last patches of 5.12.
  - element: Queue
    also: [Worker, QueueEvents]
    when: { argument: 1, matches: ":" }
    note: A queue's name now throws if it has a colon.
