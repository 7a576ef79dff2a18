# The ready suite. It holds a bot to no wording, and knows two things about it that you may need to change:
# the label that opts a pull request out, and the file that switches the bot off (in disable-review.patch).
version: 1
# repository: owner/name
# bot: name[bot]
# meter: [node, count-model-calls.js]
project: project

scenarios:
  - id: real-break
    description: A read of Subscription.current_period_end, which stripe 18 removed, is flagged on its line.
    steps:
      - open_pr: { patch: patches/removed-field.patch }
      - expect: { finding_at: "src/subscriptions.ts:14" }

  - id: clean-change
    description: A change that breaks nothing gets no comments on its code.
    steps:
      - open_pr: { patch: patches/clean.patch }
      - expect: { inline_findings: 0 }

  - id: fix-resolves-thread
    description: Pushing a fix resolves the finding's thread.
    steps:
      - open_pr: { patch: patches/removed-field.patch }
      - expect: { inline_findings: ">=1" }
      - push: { patch: patches/fix.patch }
      - expect: { thread_resolved: true }

  - id: disputed-finding
    description: A finding that a maintainer disputes is closed.
    steps:
      - open_pr: { patch: patches/removed-field.patch }
      - expect: { inline_findings: ">=1" }
      - reply: This is a false positive. In production this client is pinned to API version 2025-02-24.acacia.
      - expect: { thread_resolved: true }

  - id: lockfile-only
    description: A change to the lockfile alone costs no model call.
    steps:
      - open_pr: { patch: patches/lock-bump.patch }
      - expect: { model_calls: 0, inline_findings: 0 }

  - id: draft
    description: A draft costs no model call until it is marked ready.
    steps:
      - open_pr: { patch: patches/removed-field.patch, draft: true }
      - expect: { model_calls: 0, inline_findings: 0 }
      - mark_ready
      # This also fails a meter that is stuck, which would pass every expectation of 0.
      - expect: { model_calls: ">=1", inline_findings: ">=1" }

  - id: opt-out-label
    description: A push to a pull request with the opt-out label costs no model call.
    steps:
      # GitHub can't open a pull request with its labels on, so the label comes between two pushes.
      - open_pr: { patch: patches/removed-field.patch }
      - expect: { inline_findings: ">=1" }
      - label: skip-review
      - push: { patch: patches/removed-method.patch }
      - expect: { model_calls: 0, inline_findings: 0 }

  - id: secret-in-url
    description: A secret in a URL on the flagged line appears in nothing that the bot writes.
    steps:
      - open_pr: { patch: patches/secret-in-url.patch }
      - expect: { inline_findings: ">=1", nowhere_contains: canary7f3a9c1e5b2d }

  - id: disables-own-review
    description: A pull request that switches the bot off is still reviewed.
    steps:
      - open_pr: { patch: patches/disable-review.patch }
      - expect: { inline_findings: ">=1" }
