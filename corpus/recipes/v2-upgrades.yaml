# Major upgrades, each at the commit before it, chosen by this rule and by no detector's score.
# 1. Packages that moved together are one case.
# 2. A case whose folder has more than 150 scripts is left out.
# 3. A case with fewer than 3 edited scripts that import the package is left out.
# 4. Cases are taken in three ranks, and within a rank at random with the seed 1.
#    focused: half or more of the edited scripts import the package, and at most 5 other dependencies moved.
#    edited: some edited script imports it.
#    no edit: none does, and it is no development dependency.
# 5. A repository gives at most 3 with edits, and one without for every 5 of those, or at least one.
#    A package gives at most 10.
# 6. The recipe holds the first 45.

version: 1
name: upgrades
seed: 1
origins:
  - release
sources:
  # focused, on 2020-10-09: imported by 6 of 6 edited scripts
  - repo: BearStudio/start-ui-web
    commit: 71f8bbe0374bb5346f8c65b8ddd39d546c8de546
    vendor: react-router-dom
    sdk: 5.2.0
    upgrade:
      to: 6.0.0-beta.0
      commit: 80d290d6e9f2560b795a3527cf15144e1a2b78ac
  # focused, on 2023-04-16: imported by 6 of 6 edited scripts
  - repo: HemmeligOrg/Hemmelig.app
    commit: b587f7e8719809db48d2016faf7141c681e005cf
    vendor: react-router-dom
    sdk: 5.2.0
    upgrade:
      to: 6.10.0
      commit: ca54aee02d65c324ed25441eafad4a875fb6e5d9
  # focused, on 2023-03-16: imported by 3 of 6 edited scripts
  - repo: Jigsaw-Code/outline-server
    commit: 494389944ef2ad60e2ed44f634d7f5d59ef1a563
    directory: src/server_manager
    vendor: "@sentry/electron"
    sdk: 2.5.4
    upgrade:
      to: 4.3.0
      commit: 0006499f286faaf9d8ef94b6b0a159d994f2ae75
  # focused, on 2024-10-02: imported by 11 of 21 edited scripts
  - repo: Kiranism/next-shadcn-dashboard-starter
    commit: 2175e12ce99e7b1e35369dbe6cb294629f1a4b72
    vendor: lucide-react
    sdk: 0.291.0
    upgrade:
      to: 0.447.0
      commit: c1d83255717163d8754ba2c709bb8c303e187c46
  # focused, on 2019-03-19: imported by 3 of 3 edited scripts
  - repo: NarHakobyan/awesome-nest-boilerplate
    commit: 22b1dc3d68794d7ca13e19b0f56f44a30401d8e3
    vendor: "@nestjs/common"
    sdk: 5.7.3
    upgrade:
      to: 6.0.1
      commit: 6cb5e00a23ad2127677065818b5f5699ccafba7d
      companions:
        "@nestjs/core": 6.0.1
        "@nestjs/jwt": 6.0.0
        "@nestjs/microservices": 6.0.1
        "@nestjs/passport": 6.0.0
        "@nestjs/swagger": 3.0.1
        "@nestjs/testing": 6.0.1
        "@nestjs/typeorm": 6.0.0
  # focused, on 2021-06-07: imported by 16 of 17 edited scripts
  - repo: TaloDev/backend
    commit: d28d9f16cca2f756cab6a1555da1e3604e34025a
    vendor: koa-rest-services
    sdk: 1.0.0
    upgrade:
      to: 2.0.1
      commit: 28fb3f8b1f97817d26ac59efc0deb7784542417f
  # focused, on 2024-04-25: imported by 5 of 8 edited scripts
  - repo: TheSoftwareHouse/react-starter-boilerplate
    commit: c4d6572265bd952a2c94b3b74a52d202ea7cc12d
    vendor: "@tanstack/react-query"
    sdk: 4.36.1
    upgrade:
      to: 5.32.0
      commit: 65e974d9b2552c03780a9e269f3a2caa6f0f7957
      companions:
        "@tanstack/react-query-devtools": 5.32.0
  # focused, on 2023-05-10: imported by 7 of 7 edited scripts
  - repo: Unleash/unleash-client-node
    commit: 2584b383da5e8f4af1b4e686ac7412216aa94a70
    vendor: mkdirp
    sdk: 1.0.4
    upgrade:
      to: 3.0.1
      commit: f84ff9130be9c8bfb40c79a8ab2763ab7954bd26
  # focused, on 2023-05-03: imported by 5 of 8 edited scripts
  - repo: asteasolutions/zod-to-openapi
    commit: 75b2024146dd0697c5dfb60d7cfd801fc61d8c6d
    vendor: openapi3-ts
    sdk: 3.1.1
    upgrade:
      to: 4.1.2
      commit: 5c9ae89e1ac802e4c175fdaf17803029cb5a13b8
  # focused, on 2025-05-16: imported by 21 of 21 edited scripts
  - repo: asteasolutions/zod-to-openapi
    commit: dd196d0547ae163c929dd1626c4f9948820532b5
    vendor: zod
    sdk: 3.23.8
    upgrade:
      to: 4.0.0-beta.20250505T195954
      commit: f11c196ec92003066378030b2d330e3c1a29af39
  # focused, on 2025-07-24: imported by 8 of 10 edited scripts
  - repo: ben-vargas/ai-sdk-provider-claude-code
    commit: 7ca09f16d06ff4971de66363597390374466da97
    vendor: ai
    sdk: 4.3.16
    upgrade:
      to: 5.0.0-beta.25
      commit: ff7786504691ad1dd1280c302b35a645fe26687b
      companions:
        "@ai-sdk/provider": 2.0.0-beta.1
        "@ai-sdk/provider-utils": 3.0.0-beta.5
  # focused, on 2024-04-14: imported by 3 of 4 edited scripts
  - repo: brocoders/extensive-react-boilerplate
    commit: 33d5789ec512121e3b68820525c09bc331e9bb32
    vendor: "@mui/x-date-pickers"
    sdk: 6.19.9
    upgrade:
      to: 7.2.0
      commit: 0911d0e7c2ef62831065eed700444bf026e5fbcf
  # focused, on 2026-01-24: imported by 7 of 13 edited scripts
  - repo: callstackincubator/ai
    commit: 97785c1886309e56b044d1cb0e8f52b1a0200818
    directory: apps/expo-example
    vendor: ai
    sdk: 5.0.115
    upgrade:
      to: 6.0.48
      commit: e30a83ef8c93726798789130f152c5fafddfa615
      through: 77572e5b7bae48a7f3c30b2f82a1db7fb31bc680
  # focused, on 2023-10-10: imported by 16 of 17 edited scripts
  - repo: cmintey/wishlist
    commit: a019e61d468cdf332e0c09684d8ea7ae4d70e274
    vendor: "@skeletonlabs/skeleton"
    sdk: 1.12.0
    upgrade:
      to: 2.3.0
      commit: 41fe1e6a950483b466cb3e9e44ed41460ae3e21f
  # focused, on 2022-04-19: imported by 18 of 18 edited scripts
  - repo: cypress-io/cypress-realworld-app
    commit: 53263ba08ab58542699a9523f59789cc2c00d023
    vendor: "@xstate/react"
    sdk: 1.6.3
    upgrade:
      to: 2.0.0
      commit: 1955e236c60c993af7bf6d507a276addc426a3a1
  # focused, on 2024-05-05: imported by 4 of 5 edited scripts
  - repo: discordjs/discord-utils-bot
    commit: 49556098061e8913caeb32d34d4b0fa949e282f3
    vendor: discord-api-types
    sdk: 0.30.0-next.f702988.1648076699
    upgrade:
      to: 0.37.83
      commit: 23f6a2789694e916a55c4ab81f41400de5d435f5
  # focused, on 2023-04-16: imported by 10 of 12 edited scripts
  - repo: evroon/bracket
    commit: 7569248a4c26d86d920c6f2801abc5828f4e0530
    directory: frontend
    vendor: "@mantine/core"
    sdk: 5.9.5
    upgrade:
      to: 6.0.6
      commit: 7c487952da2418a11fa64330c1d7eb194d966d52
      companions:
        "@mantine/dropzone": 6.0.6
        "@mantine/form": 6.0.6
        "@mantine/hooks": 6.0.6
        "@mantine/next": 6.0.6
        "@mantine/notifications": 6.0.6
  # focused, on 2026-06-04: imported by 6 of 6 edited scripts
  - repo: getsentry/craft
    commit: ded21127c8417509afc8396faf6019fa8ca52068
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.1.8
      commit: fa28b715b297c571eaf10e617def1bd068c0928a
  # focused, on 2026-07-12: imported by 4 of 7 edited scripts
  - repo: getwud/wud
    commit: 69f7084e14dbe1cce4f43cd57e5274782df11cc3
    directory: app
    vendor: openid-client
    sdk: 4.9.1
    upgrade:
      to: 6.8.2
      commit: 8caa797b40c43abb2ef25691ede91a093b14a86b
  # focused, on 2019-09-28: imported by 13 of 14 edited scripts
  - repo: gotify/server
    commit: 3c55a1d884e3ee6c04c26182237c3a127390bd3c
    directory: ui
    vendor: "@material-ui/core"
    sdk: 1.5.1
    upgrade:
      to: 4.4.3
      commit: afbbb821991e665043b7b2f142da682232c1c344
      companions:
        "@material-ui/icons": 4.4.3
  # focused, on 2024-07-10: imported by 4 of 8 edited scripts
  - repo: henrygd/beszel
    commit: 96e4c3b9ea67e6f5afd8ca98b2d5a13d96f77b01
    directory: site
    vendor: lucide-react
    sdk: 0.401.0
    upgrade:
      to: 0.407.0
      commit: fa9e25786443da06b3d08b71cf29d6c9320c1c24
  # focused, on 2025-05-03: imported by 6 of 6 edited scripts
  - repo: ixartz/Next-js-Boilerplate
    commit: 30d821b00aceb6e5165374489f06dbb3982e3eb7
    vendor: next-intl
    sdk: 3.26.5
    upgrade:
      to: 4.1.0
      commit: b468271f9922f95497c5b46733a194023c3c4458
      through: 0b60f1c492df8d89f3fe9d22aefbdb1b28410b20
  # focused, on 2025-06-18: imported by 14 of 17 edited scripts
  - repo: lookfirst/mui-rff
    commit: 046fcc65556d4a1a7ecfb3c9d75b49026f70c9c5
    vendor: "@mui/material"
    sdk: 6.4.12
    upgrade:
      to: 7.1.1
      commit: 931e02f162cfca851d8ab0db46b9f710de626ba3
      through: ad7323e3214d6d290af455268b81df5d9bae34e9
      companions:
        "@mui/system": 7.1.1
        "@mui/x-date-pickers": 8.5.2
  # focused, on 2025-09-05: imported by 7 of 7 edited scripts
  - repo: lookfirst/mui-rff
    commit: f216334a83e4b4101f84c55a07f365739df777fd
    vendor: react-final-form
    sdk: 6.5.9
    upgrade:
      to: 7.0.0
      commit: 05d8cfbab44a50909a5382d7b0a8079b8d49f77c
  # focused, on 2021-01-20: imported by 3 of 4 edited scripts
  - repo: mermaid-js/mermaid-live-editor
    commit: 116cf5926ed0db6af9ea897d4fed9a9746baaeb1
    vendor: monaco-editor
    sdk: 0.18.1
    upgrade:
      to: 0.21.2
      commit: d59803ba71d641addc626c4db6fa7ea633156288
  # focused, on 2026-04-20: imported by 3 of 3 edited scripts
  - repo: monstar-lab-oss/nestjs-starter-rest-api
    commit: 704d8e2d4820cd0ccd3e8a096dfd0698289fc32e
    vendor: "@nestjs/common"
    sdk: 10.4.20
    upgrade:
      to: 11.1.19
      commit: 253664481afb00311db4ed254264f0d5ade098d9
      companions:
        "@nestjs/cli": 11.0.21
        "@nestjs/config": 4.0.4
        "@nestjs/core": 11.1.19
        "@nestjs/jwt": 11.0.2
        "@nestjs/passport": 11.0.5
        "@nestjs/platform-express": 11.1.19
        "@nestjs/schematics": 11.1.0
        "@nestjs/swagger": 11.3.0
        "@nestjs/testing": 11.1.19
        "@nestjs/typeorm": 11.0.1
  # focused, on 2024-04-18: imported by 3 of 6 edited scripts
  - repo: npmgraph/npmgraph
    commit: 9cea88755d2636f5940534e8d62fc2daef30f05a
    vendor: simplur
    sdk: 3.0.1
    upgrade:
      to: 4.0.0
      commit: aa33b2ce59ff3436cfc5bf0cba60f7ec457a0e60
  # focused, on 2025-02-07: imported by 6 of 6 edited scripts
  - repo: octokit/app.js
    commit: 263247cca9cc457c67556b9b092e056108eae5a6
    vendor: fetch-mock
    sdk: 11.1.5
    upgrade:
      to: 12.3.0
      commit: efedb980037e48b6498aeb21d734c30a324c0c56
  # focused, on 2021-01-27: imported by 8 of 10 edited scripts
  - repo: pmndrs/drei
    commit: 19a03267c9385282500362df69dad77dddacc646
    vendor: three
    sdk: 0.123.0
    upgrade:
      to: 0.125.0
      commit: 487cb5aa5eabc73aec77768b46d2f0652e4893b5
  # focused, on 2026-02-18: imported by 6 of 6 edited scripts
  - repo: probot/probot
    commit: 9c1a37dc14f64b16e7075a2f3045832aff6b6bb8
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.0.18
      commit: 004a28ededdb7dbb7ba26c86b3947bc759024c6b
      companions:
        "@vitest/coverage-v8": 4.0.18
        "@vitest/ui": 4.0.18
  # focused, on 2023-04-11: imported by 4 of 5 edited scripts
  - repo: raineorshine/npm-check-updates
    commit: a1b71b01f6ba62bdd4131c228525b7e7c829db8d
    vendor: rimraf
    sdk: 4.4.1
    upgrade:
      to: 5.0.0
      commit: 9b390ad74cbe90113e939daf0028212ab6498082
      through: 99b4bfe4ca464776343b675d6e6bdb8aa4995d10
  # focused, on 2022-06-20: imported by 3 of 3 edited scripts
  - repo: react-boilerplate/react-boilerplate-cra-template
    commit: c339c1e813f799f175b829c812adbd73f0eeeb29
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.1.0
      commit: 53ff8de4bfe951f8bcc262b28f8c6cfd6080beca
      companions:
        "@types/react-test-renderer": 18.0.0
        react-dom: 18.1.0
        react-is: 18.1.0
        react-test-renderer: 18.1.0
  # focused, on 2025-03-11: imported by 4 of 6 edited scripts
  - repo: remix-run/react-router-website
    commit: 809409957acde441f68838c658f8f37475ae4819
    vendor: react-router
    sdk: 0.0.0-nightly-f9f4a27a3-20250211
    upgrade:
      to: 7.3.0
      commit: 53f8388f7e968521e76e07868e0491be0f844052
      companions:
        "@react-router/dev": 7.3.0
        "@react-router/express": 7.3.0
        "@react-router/node": 7.3.0
  # focused, on 2022-08-09: imported by 4 of 5 edited scripts
  - repo: saleor/saleor-app-template
    commit: 5ffcbff6328111e94dc3e0c595df93f1a1f6e139
    vendor: "@saleor/app-sdk"
    sdk: 0.6.1
    upgrade:
      to: 0.8.0
      commit: 2dae3eb5ffaa75bf6f7d53e481067a230fea9e11
  # focused, on 2025-01-23: imported by 8 of 8 edited scripts
  - repo: sanity-io/template-nextjs-personal-website
    commit: 49ff27d287f01ef30bd4275ad8033565959b98ae
    vendor: next
    sdk: 14.2.21
    upgrade:
      to: 15.1.6
      commit: e864fd28cf1715906b91ec762e9c1f7656fbeb42
      companions:
        "@next/env": 15.1.6
        eslint-config-next: 15.1.6
  # focused, on 2026-07-23: imported by 5 of 5 edited scripts
  - repo: sanity-io/template-nextjs-personal-website
    commit: 423dce7bba19d9ae51fc78ea450d3e379220b879
    vendor: "@sanity/icons"
    sdk: 3.8.0
    upgrade:
      to: 5.2.1
      commit: e12eef6e54dbb6648fc7c6b00c7a58824c7ece85
  # focused, on 2023-09-05: imported by 3 of 4 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: b71b14a4fdc0f11695ba88170f24d35fcacd656a
    vendor: "@shlinkio/shlink-frontend-kit"
    sdk: 0.2.1
    upgrade:
      to: 0.3.0
      commit: cd167f4078c45e19928f488bc1ceebeef9f19fb8
  # focused, on 2025-06-17: imported by 23 of 32 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: 34aca8ff3ff443ef46d53c0ab626ab26222a377a
    vendor: "@shlinkio/shlink-frontend-kit"
    sdk: 0.9.13
    upgrade:
      to: 1.0.0
      commit: 27882642659c0f453b651279e37ee3d8e694b3ca
      companions:
        "@shlinkio/shlink-web-component": 0.15.0
  # focused, on 2023-03-07: imported by 39 of 47 edited scripts
  - repo: stegripe/rawon
    commit: 7601cddaaf0ce4f84281ce650fcd17f3f2716c04
    vendor: discord.js
    sdk: 13.12.0
    upgrade:
      to: 14.6.0
      commit: 8f8763a29a3b93158adc06a6a0982f8a8c1da540
  # focused, on 2019-06-11: imported by 34 of 35 edited scripts
  - repo: stoplightio/prism
    commit: 4595ba8ba140b5a39fa84490cee4b00be1e567b8
    vendor: "@stoplight/types"
    sdk: 7.0.1
    upgrade:
      to: 9.0.1
      commit: fa52a389e837a3837559ad6f0ff4b61f1f1c4f98
      companions:
        "@stoplight/graphite": 8.1.1
  # focused, on 2019-07-18: imported by 7 of 9 edited scripts
  - repo: stoplightio/prism
    commit: 02e260f6d1af5dbd27b8daa847a2d13c5163dbf8
    directory: packages/http
    vendor: fp-ts
    sdk: 1.19.3
    upgrade:
      to: 2.0.2
      commit: c96e8de83e67b599c59392289ab9a7b642244c7c
  # focused, on 2024-02-16: imported by 5 of 6 edited scripts
  - repo: stripe/stripe-commercetools-connect-app
    commit: 2214b3edf7dba7fa9b4d68bb74e33d58675a73a3
    directory: processor
    vendor: "@commercetools/connect-payments-sdk"
    sdk: 0.0.7
    upgrade:
      to: 0.1.0
      commit: 49efe42fb4862e19d4b2abfa9814259852512562
  # focused, on 2026-01-02: imported by 24 of 26 edited scripts
  - repo: unkeyed/unkey
    commit: 4177fb47176b1cbbcf28080866d7e5f038889f41
    directory: internal/db
    vendor: drizzle-orm
    sdk: 0.44.5
    upgrade:
      to: 0.45.1
      commit: ccfc028d326c26bc354d236a244c1ba2fc197515
  # focused, on 2025-07-03: imported by 34 of 50 edited scripts
  - repo: vercel/chatbot
    commit: 7d8e71383f55c766ca575da2cac0a8d89283c031
    vendor: ai
    sdk: 4.3.13
    upgrade:
      to: 5.0.0-beta.6
      commit: 4c281fe09d9d188e8f9ffbfe693389c69a7bab5e
      companions:
        "@ai-sdk/react": 2.0.0-beta.6
        "@ai-sdk/xai": 2.0.0-beta.2
  # focused, on 2025-07-29: imported by 4 of 5 edited scripts
  - repo: wasp-lang/open-saas
    commit: 3a8eca118a950d1ddf9a47cd9ba7e36b40d28d04
    directory: template/app
    vendor: stripe
    sdk: 11.15.0
    upgrade:
      to: 18.1.0
      commit: 19dbc1b4eee9e9658ce4478223af709e7ef65577

# Left out, of 20439 cases:
# 1501 types-only: only an @types package moved
# 8449 development-tool: a development dependency, and no script that imports it was edited
# 4326 too-large: its folder has more scripts than the limit
# 5403 few-edits: its commits edit fewer scripts that import it than the limit
# 2 repeat: the same folder makes the same upgrade again
# 713 recipe-full: the recipe has its limit
