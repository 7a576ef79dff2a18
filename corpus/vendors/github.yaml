name: github
sdk: "@octokit/rest"
packages: [octokit, "@octokit/core", "@octokit/request", "@octokit/action", "@actions/github", probot]
hosts: [api.github.com]

pins:
  headers: [X-GitHub-Api-Version]

# GitHub makes a new version of its REST API only for changes that break.
releases:
  source: https://docs.github.com/en/rest/about-the-rest-api/api-versions, and the npm package @octokit/openapi@24.0.0.
  list: [2022-11-28, 2026-03-10]

defaults:
  source: https://docs.github.com/en/rest/about-the-rest-api/api-versions
  otherwise: 2022-11-28

search:
  - X-GitHub-Api-Version language:TypeScript
  - X-GitHub-Api-Version language:JavaScript
