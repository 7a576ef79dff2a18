# The sources of `v2:starter`. They need npm, and no GitHub.
# Each is a small package on an old major version of a well-known one. Together they hold removals, a rename, changed
# signatures and deprecations.
name: v2-starter
seed: 1
sources:
  - npm: "@atproto/lexicon@0.4.11" # TypeScript, on zod 3
    directory: src
    vendor: zod
    origins: [release]
    upgrade: { to: 4.0.0 }
    subsets: [starter]
  - npm: "@better-auth/stripe@1.2.4" # TypeScript, on Stripe 17
    directory: src
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.0.0 }
    subsets: [starter]
  - npm: "@statelyai/agent@1.1.6" # TypeScript, on ai 3
    directory: src
    vendor: ai
    origins: [release]
    upgrade: { to: 5.0.0 }
    subsets: [starter]
  - npm: "@elizaos/plugin-openai@1.0.6" # bundled JavaScript, on ai 4
    vendor: ai
    origins: [release]
    upgrade: { to: 5.0.0 }
    subsets: [starter]
  - npm: "@agentic/ai-sdk@7.6.3" # bundled JavaScript, on ai 4
    vendor: ai
    sdk: 4.3.16
    origins: [release]
    upgrade: { to: 5.0.0 }
    subsets: [starter]
  - npm: jotai-tanstack-query@0.7.2 # TypeScript, on TanStack Query 4
    directory: src
    vendor: "@tanstack/query-core"
    sdk: 4.35.3
    origins: [release, contract]
    limits: { cases: 1, changes: 30 }
    upgrade: { to: 5.0.0 }
    subsets: [starter]
  - npm: "@tryghost/members-stripe-service@0.10.6" # CommonJS, on Stripe 8
    vendor: stripe
    origins: [injected]
    limits: { cases: 1, changes: 30 }
    subsets: [starter]
