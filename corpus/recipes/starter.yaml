# The corpus that our own CI scores. It needs npm, and no GitHub.
name: starter
seed: 1
vendor: stripe
origins: [contract, injected]
limits: { cases: 2, changes: 30 }
sources:
  - npm: feathers-stripe@3.1.0 # TypeScript
    directory: src
  - npm: "@convex-dev/stripe@0.2.0" # TypeScript, on the newest SDK
    directory: src
  - npm: "@foadonis/shopkeeper@1.0.1" # ES modules
  - npm: "@tryghost/members-stripe-service@0.10.6" # CommonJS, on Stripe 8
  - npm: medusa-payment-stripe@6.0.11 # compiled to ES5
