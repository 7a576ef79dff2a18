name: shopify
sdk: "@shopify/shopify-api"
packages:
  - "@shopify/shopify-app-*"
  - "@shopify/admin-api-client"
  - "@shopify/storefront-api-client"
  - "@shopify/api-codegen-preset"
  - shopify-api-node
  - shopify-buy

pins:
  options: [apiVersion, API_VERSION]
  urls: ["/admin/api/{version}/", "myshopify.com/api/{version}/"]
  latest: [LATEST_API_VERSION, RELEASE_CANDIDATE_API_VERSION]
  # The members of the SDK's ApiVersion enum.
  # biome-ignore format: several to a line
  constants: {
    April19: 2019-04, July19: 2019-07, October19: 2019-10, January20: 2020-01,
    April20: 2020-04, July20: 2020-07, October20: 2020-10, January21: 2021-01,
    April21: 2021-04, July21: 2021-07, October21: 2021-10, January22: 2022-01,
    April22: 2022-04, July22: 2022-07, October22: 2022-10, January23: 2023-01,
    April23: 2023-04, July23: 2023-07, October23: 2023-10, January24: 2024-01,
    April24: 2024-04, July24: 2024-07, October24: 2024-10, January25: 2025-01,
    April25: 2025-04, July25: 2025-07, October25: 2025-10, January26: 2026-01,
    April26: 2026-04, July26: 2026-07, October26: 2026-10, Unstable: unstable,
    }

# A version comes out each quarter, and any of them may break.
releases:
  source: https://shopify.dev/docs/api/usage/versioning
  # biome-ignore format: several to a line
  list: [
    2019-04, 2019-07, 2019-10, 2020-01, 2020-04, 2020-07, 2020-10, 2021-01, 2021-04, 2021-07, 2021-10, 2022-01,
    2022-04, 2022-07, 2022-10, 2023-01, 2023-04, 2023-07, 2023-10, 2024-01, 2024-04, 2024-07, 2024-10, 2025-01,
    2025-04, 2025-07, 2025-10, 2026-01, 2026-04, 2026-07, 2026-10, unstable,
    ]

search:
  - shopify apiVersion language:TypeScript
  - shopify apiVersion language:JavaScript
  - shopify-api filename:package.json
