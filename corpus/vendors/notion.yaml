name: notion
sdk: "@notionhq/client"
hosts: [api.notion.com]

pins:
  options: [notionVersion]
  headers: [Notion-Version]
  latest: [defaultNotionVersion]

# Notion makes a new version only for a change that breaks.
releases:
  source: https://developers.notion.com/reference/versioning
  list: [2021-05-11, 2021-05-13, 2021-08-16, 2022-02-22, 2022-06-28, 2025-09-03, 2026-03-11]

defaults:
  source: Client.defaultNotionVersion in releases of the npm package @notionhq/client.
  sdk:
    - { from: 0.1.9, version: 2021-05-13 }
    - { from: 0.3.0, version: 2021-08-16 }
    - { from: 1.0.1, version: 2022-02-22 }
    - { from: 2.0.0, version: 2022-06-28 }
    - { from: 5.0.0, version: 2025-09-03 }
