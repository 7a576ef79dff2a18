# What to freeze. These sources come from npm, so freezing needs no GitHub and no token.
name: my-corpus
seed: 1
vendor: stripe
limits:
  cases: 3 # of each origin, from each source
sources:
  - npm: medusa-payment-stripe@6.0.11
  - npm: "@reactioncommerce/api-plugin-payments-stripe-sca@1.0.2"
  # A repository, at a commit or a ref:
  # - repo: nextjs/saas-starter
  #   commit: 3e5fd2bf626c4ee73c06dcc9e1aa503b8904a37c
  # A folder of your own:
  # - path: ./fixtures/shop
