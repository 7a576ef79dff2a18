name: stripe
sdk: stripe
hosts: [api.stripe.com]

pins:
  options: [apiVersion, stripeVersion, stripe_version]
  setters: [setApiVersion]
  headers: [Stripe-Version]
  latest: [API_VERSION]
  wrappers: [nestjs-stripe, "@*/nestjs-stripe"]

# Before September 2024 every dated version breaks. Since then, only a change of release name does.
releases:
  source: The type WebhookEndpointCreateParams.ApiVersion and CHANGELOG.md in the npm package stripe@23.4.0.
  preview: preview
  # biome-ignore format: several to a line
  list: [
    2011-01-01, 2011-06-21, 2011-06-28, 2011-08-01, 2011-09-15, 2011-11-17, 2012-02-23, 2012-03-25, 2012-06-18,
    2012-06-28, 2012-07-09, 2012-09-24, 2012-10-26, 2012-11-07, 2013-02-11, 2013-02-13, 2013-07-05, 2013-08-12,
    2013-08-13, 2013-10-29, 2013-12-03, 2014-01-31, 2014-03-13, 2014-03-28, 2014-05-19, 2014-06-13, 2014-06-17,
    2014-07-22, 2014-07-26, 2014-08-04, 2014-08-20, 2014-09-08, 2014-10-07, 2014-11-05, 2014-11-20, 2014-12-08,
    2014-12-17, 2014-12-22, 2015-01-11, 2015-01-26, 2015-02-10, 2015-02-16, 2015-02-18, 2015-03-24, 2015-04-07,
    2015-06-15, 2015-07-07, 2015-07-13, 2015-07-28, 2015-08-07, 2015-08-19, 2015-09-03, 2015-09-08, 2015-09-23,
    2015-10-01, 2015-10-12, 2015-10-16, 2016-02-03, 2016-02-19, 2016-02-22, 2016-02-23, 2016-02-29, 2016-03-07,
    2016-06-15, 2016-07-06, 2016-10-19, 2017-01-27, 2017-02-14, 2017-04-06, 2017-05-25, 2017-06-05, 2017-08-15,
    2017-12-14, 2018-01-23, 2018-02-05, 2018-02-06, 2018-02-28, 2018-05-21, 2018-07-27, 2018-08-23, 2018-09-06,
    2018-09-24, 2018-10-31, 2018-11-08, 2019-02-11, 2019-02-19, 2019-03-14, 2019-05-16, 2019-08-14, 2019-09-09,
    2019-10-08, 2019-10-17, 2019-11-05, 2019-12-03, 2020-03-02, 2020-08-27, 2022-08-01, 2022-11-15, 2023-08-16,
    2023-10-16, 2024-04-10, 2024-06-20,
    { name: acacia, versions: [
      2024-09-30.acacia, 2024-10-28.acacia, 2024-11-20.acacia, 2024-12-18.acacia, 2025-01-27.acacia,
      2025-02-24.acacia,
      ] },
    { name: basil, versions: [
      2025-03-31.basil, 2025-04-30.basil, 2025-05-28.basil, 2025-06-30.basil, 2025-07-30.basil,
      2025-08-27.basil,
      ] },
    { name: clover, versions: [
      2025-09-30.clover, 2025-10-29.clover, 2025-11-17.clover, 2025-12-15.clover, 2026-01-28.clover,
      2026-02-25.clover,
      ] },
    { name: dahlia, versions: [
      2026-03-25.dahlia, 2026-04-22.dahlia, 2026-05-27.dahlia, 2026-06-24.dahlia, 2026-07-29.dahlia,
      2026-08-26.dahlia,
      ] },
    { name: endive, versions: [
      2026-09-30.endive, 2026-10-28.endive, 2026-11-18.endive, 2026-12-16.endive,
      ] },
    ]

# Before 12.0.0 the SDK sends no version, so the account's applies.
defaults:
  source: apiVersion.js and CHANGELOG.md in each release of the npm package stripe.
  sdk:
    - { from: 12.0.0, version: 2022-11-15 }
    - { from: 13.0.0, version: 2023-08-16 }
    - { from: 14.0.0, version: 2023-10-16 }
    - { from: 15.0.0, version: 2024-04-10 }
    - { from: 16.0.0, version: 2024-06-20 }
    - { from: 17.0.0, version: 2024-09-30.acacia }
    - { from: 17.3.0, version: 2024-10-28.acacia }
    - { from: 17.4.0, version: 2024-11-20.acacia }
    - { from: 17.5.0, version: 2024-12-18.acacia }
    - { from: 17.6.0, version: 2025-01-27.acacia }
    - { from: 17.7.0, version: 2025-02-24.acacia }
    - { from: 18.0.0, version: 2025-03-31.basil }
    - { from: 18.1.0, version: 2025-04-30.basil }
    - { from: 18.2.0, version: 2025-05-28.basil }
    - { from: 18.3.0, version: 2025-06-30.basil }
    - { from: 18.4.0, version: 2025-07-30.basil }
    - { from: 18.5.0, version: 2025-08-27.basil }
    - { from: 19.0.0, version: 2025-09-30.clover }
    - { from: 19.2.0, version: 2025-10-29.clover }
    - { from: 20.0.0, version: 2025-11-17.clover }
    - { from: 20.1.0, version: 2025-12-15.clover }
    - { from: 20.3.0, version: 2026-01-28.clover }
    - { from: 20.4.0, version: 2026-02-25.clover }
    - { from: 21.0.0, version: 2026-03-25.dahlia }
    - { from: 22.1.0, version: 2026-04-22.dahlia }
    - { from: 22.2.0, version: 2026-05-27.dahlia }
    - { from: 22.3.0, version: 2026-06-24.dahlia }
    - { from: 22.4.0, version: 2026-07-29.dahlia }
    - { from: 22.6.0, version: 2026-08-26.dahlia }
    - { from: 23.0.0, version: 2026-09-30.endive }
    - { from: 23.1.0, version: 2026-10-28.endive }
    - { from: 23.2.0, version: 2026-11-18.endive }
    - { from: 23.4.0, version: 2026-12-16.endive }

search:
  - stripe apiVersion language:TypeScript
  - stripe apiVersion language:JavaScript
  - stripe filename:package.json
