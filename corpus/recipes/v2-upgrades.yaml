# Major upgrades, each at the commit before it, chosen by this rule and by no detector's score.
# 1. Packages that moved together are one case.
# 2. A case whose folder has more than 250 scripts is left out.
# 3. A case with fewer than 2 edited scripts that import the package is left out.
# 4. Cases are taken in three ranks, and within a rank at random with the seed 1.
#    focused: half or more of the edited scripts import the package, and at most 5 other dependencies moved.
#    edited: some edited script imports it.
#    no edit: none does, and it is no development dependency.
# 5. A repository gives at most 6 with edits, and one without for every 5 of those, or at least one.
#    A package gives at most 30.
# 6. The recipe holds the first 400.

version: 1
name: upgrades
seed: 1
origins:
  - release
sources:
  # focused, on 2023-05-16: imported by 4 of 6 edited scripts
  - repo: Arize-ai/phoenix
    commit: fd656b10e8daa72c2a33f199524aa03558342257
    directory: app
    vendor: "@arizeai/components"
    sdk: 0.9.24
    upgrade:
      to: 0.10.0
      commit: 9653e0a76f3499aa248f790fb7c44ce6f750517c
  # focused, on 2023-06-07: imported by 5 of 10 edited scripts
  - repo: Arize-ai/phoenix
    commit: 15f1b6597cb27a246069915b90064fd78f26cee6
    directory: app
    vendor: "@arizeai/components"
    sdk: 0.11.0
    upgrade:
      to: 0.12.0
      commit: e34884a4bfc7e26ccdab94974f0caa09d7d015d8
  # focused, on 2023-09-21: imported by 6 of 6 edited scripts
  - repo: Arize-ai/phoenix
    commit: 6812664b285af21ade1c04a97d1bdd135e01c675
    directory: app
    vendor: "@arizeai/components"
    sdk: 0.15.5
    upgrade:
      to: 0.16.0
      commit: e6892b7514946e7358afc48917875e0e9ed23ebd
  # focused, on 2023-10-27: imported by 28 of 44 edited scripts
  - repo: Arize-ai/phoenix
    commit: 1f5aeecaa784bb3b714087df48707ca1f6db5b94
    directory: app
    vendor: "@arizeai/components"
    sdk: 0.17.5
    upgrade:
      to: 1.0.1
      commit: db2aa4607689dab75ef3acf70fb8a24548c1c4a5
  # focused, on 2025-08-04: imported by 2 of 2 edited scripts
  - repo: Arize-ai/phoenix
    commit: 59e4136f7f2f498e7733e139be649d2b8e8b3f86
    directory: js/packages/phoenix-evals
    vendor: ai
    sdk: 4.3.16
    upgrade:
      to: 5.0.0
      commit: 7b204a5880ccd8df6e29f4a5f79faa4d193ca892
      companions:
        "@ai-sdk/openai": 2.0.0
  # focused, on 2025-09-09: imported by 3 of 5 edited scripts
  - repo: Arize-ai/phoenix
    commit: eb2b33b0ed9cd04b1e506140397c68e8620b2655
    directory: js/packages/phoenix-client
    vendor: ai
    sdk: 4.3.19
    upgrade:
      to: 5.0.38
      commit: 7732f99b8d05e6ec2a15be97874401022ad4b607
      companions:
        "@ai-sdk/openai": 2.0.27
  # focused, on 2023-05-08: imported by 8 of 8 edited scripts
  - repo: Athou/commafeed
    commit: c5763e2f8f3503a1d80cf44d9f2e6c50e166b26a
    directory: commafeed-client
    vendor: "@mantine/core"
    sdk: 5.10.3
    upgrade:
      to: 6.0.10
      commit: 0199ebb6c3afa689853f0b8f485987bdb01b4096
      companions:
        "@mantine/form": 6.0.10
        "@mantine/hooks": 6.0.10
        "@mantine/modals": 6.0.10
        "@mantine/notifications": 6.0.10
        "@mantine/spotlight": 6.0.10
        "@mantine/styles": 6.0.10
  # focused, on 2024-11-29: imported by 42 of 42 edited scripts
  - repo: Athou/commafeed
    commit: 63de6fe8331472f82a38a2e572b06d5555b4cfc0
    directory: commafeed-client
    vendor: "@lingui/macro"
    sdk: 4.14.1
    upgrade:
      to: 5.0.0
      commit: 3d4faf24068f6ede7d632971b6aa39dbd682e60b
      through: 9915f05f731cb31f6282b27db11c99fc18b6ce13
      companions:
        "@lingui/cli": 5.0.0
        "@lingui/core": 5.0.0
        "@lingui/react": 5.0.0
        "@lingui/vite-plugin": 5.0.0
  # focused, on 2024-02-05: imported by 11 of 12 edited scripts
  - repo: Awesome-Technologies/synapse-admin
    commit: 9f03ec9b0f62afa1b3ef9a0eb551d43e6672147f
    vendor: react-admin
    sdk: 3.19.12
    upgrade:
      to: 4.16.9
      commit: b70ee7c55d7f35cc04e9bff147f12e0985d84316
      through: 78d1d34a843fd2dd6c974b7646a8c0bdc5b136e8
  # focused, on 2020-10-09: imported by 6 of 6 edited scripts
  - repo: BearStudio/start-ui-web
    commit: 71f8bbe0374bb5346f8c65b8ddd39d546c8de546
    vendor: react-router-dom
    sdk: 5.2.0
    upgrade:
      to: 6.0.0-beta.0
      commit: 80d290d6e9f2560b795a3527cf15144e1a2b78ac
  # focused, on 2022-05-27: imported by 10 of 10 edited scripts
  - repo: BearStudio/start-ui-web
    commit: 3b0f48d6fde760cd68a00638a64c41af9ca906df
    vendor: "@chakra-ui/react"
    sdk: 1.8.5
    upgrade:
      to: 2.1.0
      commit: a164d84ff67666be1b2ab24f34fab1d245afe731
      companions:
        "@chakra-ui/theme-tools": 2.0.0
  # focused, on 2023-05-24: imported by 30 of 34 edited scripts
  - repo: BearStudio/start-ui-web
    commit: dd70c20a5fdbbc9cc69e1fb0df4abcc02bfa1cd6
    vendor: "@formiz/core"
    sdk: 1.8.1
    upgrade:
      to: 2.0.0-beta.3
      commit: fc86567c5d1bd73f2917e074bdf261622526aa87
      companions:
        "@formiz/validations": 2.0.0-beta.1
  # focused, on 2024-12-18: imported by 3 of 3 edited scripts
  - repo: Brandawg93/PeaNUT
    commit: b4e04948330db9426ce22bab521a62c141c1267b
    vendor: react-toastify
    sdk: 10.0.6
    upgrade:
      to: 11.0.1
      commit: b01990d937df10b150e9d4d76263308c596c1361
  # focused, on 2026-05-01: imported by 6 of 6 edited scripts
  - repo: Brandawg93/PeaNUT
    commit: 4888a6ec360e73d70fbf69ba89a305cff52cadd8
    vendor: recharts
    sdk: 2.15.4
    upgrade:
      to: 3.8.1
      commit: 0a16887f5a7a4e70d1f74c4d7d84620c0c98cb48
  # focused, on 2025-02-01: imported by 3 of 6 edited scripts
  - repo: C4illin/ConvertX
    commit: 8bebf7e5695e8efe287d16ae035238a1616099fc
    vendor: tailwindcss
    sdk: 3.4.17
    upgrade:
      to: 4.0.0
      commit: e595014fcd59011bb07e4fc0f73db7f314e37167
  # focused, on 2026-08-10: imported by 15 of 16 edited scripts
  - repo: CANShift/canshift-core
    commit: 3ad0a35edd902e94cb3014f1331cd38528532e3f
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.4.3
      commit: 9cfa2c35df11d1f34795f16da89fcb18149389f9
  # focused, on 2023-04-20: imported by 10 of 10 edited scripts
  - repo: Cap-go/capgo
    commit: b93605e3abd980aaed12d0fa8234c531a872bc26
    vendor: "@formkit/vue"
    sdk: 0.16.4
    upgrade:
      to: 0.17.0-14a54c8
      commit: 144102eda1010c4f698a41341e7e94320338c52f
      through: 0475be9bc8b186c2720bb3dcd5338219b50d37c1
      companions:
        "@formkit/themes": 0.17.0-14a54c8
  # focused, on 2024-11-09: imported by 2 of 3 edited scripts
  - repo: Cap-go/capgo
    commit: dda08d70605ae08fcebd96bfbbe6510012cef0d7
    directory: supabase/functions
    vendor: stripe
    sdk: 15.8.0
    upgrade:
      to: 17.3.0
      commit: f9c7efb646c3068e058fbdb1a7cfff7dcdfa03f0
  # focused, on 2025-08-31: imported by 2 of 3 edited scripts
  - repo: DayuanJiang/next-ai-draw-io
    commit: 1da59762353a20d782a1401b5c210b5873d9ddd6
    vendor: ai
    sdk: 4.3.16
    upgrade:
      to: 5.0.22
      commit: 44ec398f304db804925ee14bd4b0d41b49ae4955
      companions:
        "@ai-sdk/google": 2.0.0
        "@ai-sdk/openai": 2.0.19
  # focused, on 2024-01-18: imported by 2 of 4 edited scripts
  - repo: FoxxMD/multi-scrobbler
    commit: 86611d764d9f39f2fd89675d8352e6637bdd9b75
    vendor: mocha
    sdk: 9.2.2
    upgrade:
      to: 10.1.0
      commit: 891144546ecb961c7122b2e46ae61db743f9bc67
  # focused, on 2023-04-16: imported by 6 of 6 edited scripts
  - repo: HemmeligOrg/Hemmelig.app
    commit: b587f7e8719809db48d2016faf7141c681e005cf
    vendor: react-router-dom
    sdk: 5.2.0
    upgrade:
      to: 6.10.0
      commit: ca54aee02d65c324ed25441eafad4a875fb6e5d9
  # focused, on 2025-02-25: imported by 20 of 20 edited scripts
  - repo: HemmeligOrg/Hemmelig.app
    commit: c75fef10c226e31bafef23b110d6bf0a5e55f036
    vendor: "@tabler/icons"
    sdk: 1.119.0
    upgrade:
      to: 3.30.0
      commit: 2b93a1646f0905b28b220632815ef36e38785105
  # focused, on 2025-06-06: imported by 4 of 4 edited scripts
  - repo: HiroshiIgarash/koremina
    commit: 861ed236719e3de07cb84d5a191a07797eb423c2
    vendor: "@hookform/resolvers"
    sdk: 3.9.1
    upgrade:
      to: 5.0.1
      commit: 3e0345aa339635d9466ac23ea804a389dc142583
  # focused, on 2025-06-06: imported by 4 of 4 edited scripts
  - repo: HiroshiIgarash/koremina
    commit: 861ed236719e3de07cb84d5a191a07797eb423c2
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.1.0
      commit: 3e0345aa339635d9466ac23ea804a389dc142583
      companions:
        react-dom: 19.1.0
  # focused, on 2026-02-23: imported by 15 of 16 edited scripts
  - repo: HiroshiIgarash/koremina
    commit: e9a1595083f746c8cb481e1ca7156aca6db6d4d0
    vendor: next
    sdk: 15.5.10
    upgrade:
      to: 16.1.6
      commit: 8bed7fc0ce99c791a7f5065e72e22f68fe2470f2
      companions:
        "@next/third-parties": 16.1.6
        eslint-config-next: 16.1.6
  # focused, on 2020-05-11: imported by 2 of 2 edited scripts
  - repo: Jigsaw-Code/outline-server
    commit: 722f787a1bef5ccf5e423a0143c5699669a6ab8c
    directory: src/shadowbox
    vendor: restify
    sdk: 4.3.4
    upgrade:
      to: 8.5.1
      commit: e0f2e7381fcc60ec7f7dfa9c9c8a6bf4bf6aed2d
      companions:
        "@types/restify": 8.4.2
  # focused, on 2021-06-15: imported by 3 of 3 edited scripts
  - repo: Jigsaw-Code/outline-server
    commit: 156e742c7fa38df4d1c5017eaac50f18f4eaf27d
    directory: src/server_manager
    vendor: electron
    sdk: 7.0.1
    upgrade:
      to: 13.1.2
      commit: edfb18a424bef7716fc5d0535cdcdf3a96644515
  # focused, on 2023-03-16: imported by 3 of 6 edited scripts
  - repo: Jigsaw-Code/outline-server
    commit: 494389944ef2ad60e2ed44f634d7f5d59ef1a563
    directory: src/server_manager
    vendor: "@sentry/electron"
    sdk: 2.5.4
    upgrade:
      to: 4.3.0
      commit: 0006499f286faaf9d8ef94b6b0a159d994f2ae75
  # focused, on 2022-09-29: imported by 28 of 33 edited scripts
  - repo: KevinNovak/Discord-Bot-TypeScript-Template
    commit: bc827b868f161c06cd85ae8eaae42419bef7093d
    vendor: discord.js
    sdk: 13.11.0
    upgrade:
      to: 14.5.0
      commit: 390e8dc2ea5edc2b70ada21794a6f05b78cc8e3a
  # focused, on 2025-07-03: imported by 3 of 3 edited scripts
  - repo: KevinNovak/Discord-Bot-TypeScript-Template
    commit: 41fdbffff1f214997c65af8c632f9859b0fa2815
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.1.0
      commit: f83b390f3c0b6f004bb3fdf275c4c0e24817a5d5
      companions:
        "@types/express": 5.0.3
  # focused, on 2024-05-19: imported by 4 of 4 edited scripts
  - repo: Kiranism/next-shadcn-dashboard-starter
    commit: f378af4e5bde32d479c5eeb447cc157cac84a37e
    vendor: next-auth
    sdk: 4.24.4
    upgrade:
      to: 5.0.0-beta.18
      commit: 75a2922e11fce352a9b40aa77c5be838d9df07b8
  # focused, on 2024-10-02: imported by 11 of 21 edited scripts
  - repo: Kiranism/next-shadcn-dashboard-starter
    commit: 2175e12ce99e7b1e35369dbe6cb294629f1a4b72
    vendor: lucide-react
    sdk: 0.291.0
    upgrade:
      to: 0.447.0
      commit: c1d83255717163d8754ba2c709bb8c303e187c46
  # focused, on 2023-10-06: imported by 4 of 4 edited scripts
  - repo: Maintainerr/Maintainerr
    commit: 994899cfc1abdc47267e91fc2636f30828fae7fe
    vendor: typeorm
    sdk: 0.2.45
    upgrade:
      to: 0.3.17
      commit: 7c6397ba052136020a879b5a1ca7bb2dcc94657b
  # focused, on 2023-09-22: imported by 14 of 17 edited scripts
  - repo: MetaCubeX/metacubexd
    commit: 2fbcfbbe20fbc0f1a28cb6a84ec1a78fe84fce6f
    vendor: "@solid-primitives/i18n"
    sdk: 1.4.1
    upgrade:
      to: 2.0.0
      commit: 0efced7e13a22c2cd684ac4c359f1be18f030f57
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
  # focused, on 2020-04-17: imported by 12 of 13 edited scripts
  - repo: NarHakobyan/awesome-nest-boilerplate
    commit: b32282c8f49836dedc3fcf41ee1f52948bea5c6b
    vendor: "@nestjs/swagger"
    sdk: 3.1.0
    upgrade:
      to: 4.5.2
      commit: 9f410136e4e6e73b49a4ebd6495a6818b89bc13e
      companions:
        "@nestjs/common": 7.0.8
        "@nestjs/core": 7.0.8
        "@nestjs/jwt": 7.0.0
        "@nestjs/microservices": 7.0.8
        "@nestjs/passport": 7.0.0
        "@nestjs/platform-express": 7.0.8
        "@nestjs/testing": 7.0.8
        "@nestjs/typeorm": 7.0.0
  # focused, on 2026-01-19: imported by 18 of 19 edited scripts
  - repo: OpenRouterTeam/ai-sdk-provider
    commit: 9f7a1259e2fd69e670ebb2a14bdcff5d064ad3d5
    vendor: "@ai-sdk/provider"
    sdk: 2.0.0
    upgrade:
      to: 3.0.0
      commit: 6fd68dba222d12a555c08c644e27e18949331dbb
      companions:
        "@ai-sdk/provider-utils": 4.0.1
        ai: 6.0.3
  # focused, on 2021-02-20: imported by 2 of 4 edited scripts
  - repo: RobinTail/express-zod-api
    commit: 0eaf32188a55412c573bf2c7f29a7832dca3fac2
    vendor: zod
    sdk: 2.0.0-beta.30
    upgrade:
      to: 3.0.0-alpha.4
      commit: 4e6e69b3e7395c6664e98e7500ad1fc19d17b43b
  # focused, on 2023-03-30: imported by 3 of 3 edited scripts
  - repo: RobinTail/express-zod-api
    commit: c1032030ba168a13f7218e21aaf726b93c7d4519
    vendor: openapi3-ts
    sdk: 3.2.0
    upgrade:
      to: 4.0.2
      commit: 9910d064e2e5b832e38159f96bcdc779ef5816c7
  # focused, on 2024-09-10: imported by 3 of 3 edited scripts
  - repo: RobinTail/express-zod-api
    commit: b459c5030f2967ae2e51bbdd11c2790c9a14f337
    vendor: express
    sdk: 4.20.0
    upgrade:
      to: 5.0.0
      commit: c5a45b178732735231d75eabe56fd65e1ca034de
  # focused, on 2025-11-05: imported by 3 of 3 edited scripts
  - repo: RobinTail/express-zod-api
    commit: 9dc81f4fb9d39a98bfbca68b3298f3d33e319e64
    vendor: tsdown
    sdk: 0.15.12
    upgrade:
      to: 0.16.0
      commit: d815435a2706990ae15a97f5398b7997f127a392
  # focused, on 2026-01-25: imported by 3 of 5 edited scripts
  - repo: RobinTail/express-zod-api
    commit: ca6d45b365a5bf25a63fbfe54639bb542005da9f
    vendor: tsdown
    sdk: 0.19.0
    upgrade:
      to: 0.20.1
      commit: ba4ec60ddae254427e8988e1c60b07cff63682d5
  # focused, on 2026-03-06: imported by 2 of 2 edited scripts
  - repo: RobinTail/express-zod-api
    commit: 51c463e6135649698078a3cad384b85aa4bd4574
    vendor: tsdown
    sdk: 0.20.3
    upgrade:
      to: 0.21.0
      commit: c64755473199f99d9f240f52a691274fdb73a59d
  # focused, on 2023-06-12: imported by 2 of 2 edited scripts
  - repo: Shopify/shopify-app-template-remix
    commit: b491dff0696b496a952fc14065c76937295669c8
    vendor: "@shopify/polaris"
    sdk: 10.48.0
    upgrade:
      to: 11.1.2
      commit: 232f83769eae73aa87cbddddc7c380898ab66094
  # focused, on 2023-10-16: imported by 2 of 2 edited scripts
  - repo: Shopify/shopify-app-template-remix
    commit: c54fb9dba1bdfc0e16eb78c23fb4f2cad1197402
    vendor: "@remix-run/dev"
    sdk: 1.19.1
    upgrade:
      to: 2.0.0
      commit: 39fc2bd5c881d6d15d46244dd0c47f0c56f0a028
      companions:
        "@remix-run/eslint-config": 2.0.0
        "@remix-run/node": 2.0.0
        "@remix-run/react": 2.0.0
        "@remix-run/serve": 2.0.0
  # focused, on 2023-10-23: imported by 2 of 2 edited scripts
  - repo: Shopify/shopify-app-template-remix
    commit: e3a97fd23a42a8cfde2b5f7ff0a58f3b4dc6cccf
    vendor: "@shopify/polaris"
    sdk: 11.1.2
    upgrade:
      to: 12.0.0
      commit: 4e877d1ebac3757ebb988cb8f3da6e4ce0598497
  # focused, on 2020-02-26: imported by 2 of 2 edited scripts
  - repo: SkeLLLa/fastify-metrics
    commit: bced45de59b44b4ffa5aee52404e6d63c5001f1b
    vendor: prom-client
    sdk: 11.5.3
    upgrade:
      to: 12.0.0
      commit: 6d4d949b94c6156655812ff6e5bf8d6ed6fa83ea
  # focused, on 2023-05-23: imported by 2 of 2 edited scripts
  - repo: Suwayomi/Suwayomi-WebUI
    commit: 84433ffff826e1faf2a110c4b7c7183a1816179c
    vendor: axios
    sdk: 0.21.4
    upgrade:
      to: 1.4.0
      commit: 95ceac335b6749530b2d895f40be715ef278e738
  # focused, on 2023-06-04: imported by 12 of 13 edited scripts
  - repo: Suwayomi/Suwayomi-WebUI
    commit: fd5a1e240a51bf19483546551e6a5509b9ca7d0c
    vendor: react-router-dom
    sdk: 5.3.0
    upgrade:
      to: 6.11.2
      commit: 4e8813b526fab197a61e22d9a855514f1f9bd203
  # focused, on 2023-06-04: imported by 11 of 11 edited scripts
  - repo: Suwayomi/Suwayomi-WebUI
    commit: 62bf6d66dccfe3b26caef0018d6d965488c63657
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.2.0
      commit: 61975b5c4935b6c919f4560a82ba95fdd7d3e1cb
      companions:
        "@types/react": 18.2.8
        "@types/react-dom": 18.2.4
        react-dom: 18.2.0
  # focused, on 2021-02-02: imported by 9 of 12 edited scripts
  - repo: TaloDev/backend
    commit: 3040e98bf9ecb6e889f573dc214e1981b8892b84
    vendor: koa-rest-services
    sdk: 0.1.0
    upgrade:
      to: 0.2.1
      commit: 95c84b6f72c7f9a98c5f6649610c68cb1361e623
      through: 3b2179225b6af6ee4e039d72d1de987ee1fa7ecb
  # focused, on 2021-02-03: imported by 5 of 7 edited scripts
  - repo: TaloDev/backend
    commit: cf8b5cd804eb043d618434b6450677de0abfb40e
    vendor: koa-rest-services
    sdk: 0.2.1
    upgrade:
      to: 0.3.0
      commit: 3b2179225b6af6ee4e039d72d1de987ee1fa7ecb
  # focused, on 2021-06-07: imported by 16 of 17 edited scripts
  - repo: TaloDev/backend
    commit: d28d9f16cca2f756cab6a1555da1e3604e34025a
    vendor: koa-rest-services
    sdk: 1.0.0
    upgrade:
      to: 2.0.1
      commit: 28fb3f8b1f97817d26ac59efc0deb7784542417f
  # focused, on 2021-06-24: imported by 4 of 5 edited scripts
  - repo: TaloDev/backend
    commit: f241d0d3b01f2f1c3c2016f8217ccbb1c0b82e60
    vendor: koa-rest-services
    sdk: 2.0.2
    upgrade:
      to: 3.0.0
      commit: 4dd2af2da7fb720b07178505df374197ce57ae1b
  # focused, on 2021-09-22: imported by 4 of 4 edited scripts
  - repo: TaloDev/backend
    commit: e04e71bdd8b615a8f6254bded80346d5b5631d5f
    vendor: koa-rest-services
    sdk: 3.1.1
    upgrade:
      to: 4.0.0
      commit: 6616e02e2d5675dcf370a3b267e7af44ec323c27
  # focused, on 2022-07-03: imported by 25 of 26 edited scripts
  - repo: TaloDev/backend
    commit: 0c440e26a1970f1b756d0c646e2c98332b409058
    vendor: koa-clay
    sdk: 5.3.0
    upgrade:
      to: 6.1.1
      commit: 160e9baa8f66d2b7c3cb0f0ef18782f21e2c53b6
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
  # focused, on 2017-08-31: imported by 3 of 5 edited scripts
  - repo: Unleash/unleash-client-node
    commit: 6bbf21183919c1e4a0534e05f8054452c5198417
    vendor: ava
    sdk: 0.16.0
    upgrade:
      to: 0.22.0
      commit: f32a2851ed1c184b6566a1efbefec22bfd6e148e
  # focused, on 2023-05-10: imported by 7 of 7 edited scripts
  - repo: Unleash/unleash-client-node
    commit: 2584b383da5e8f4af1b4e686ac7412216aa94a70
    vendor: mkdirp
    sdk: 1.0.4
    upgrade:
      to: 3.0.1
      commit: f84ff9130be9c8bfb40c79a8ab2763ab7954bd26
  # focused, on 2023-07-19: imported by 2 of 3 edited scripts
  - repo: Unleash/unleash-proxy
    commit: bd17eacc6d34addca6bf54bcf03ef56369d03ffe
    vendor: unleash-client
    sdk: 3.18.0
    upgrade:
      to: 4.1.0-beta.2
      commit: ef29f1d15561781eebad31fd4c875451ab92fa96
  # focused, on 2024-07-10: imported by 2 of 2 edited scripts
  - repo: Unleash/unleash-proxy
    commit: bb095ca5592c65c67a029e2410f680bc7df8578b
    vendor: unleash-client
    sdk: 5.6.1
    upgrade:
      to: 6.0.0
      commit: a6492ce832bef4775029eca8de8b8935b81f3eca
  # focused, on 2023-10-09: imported by 2 of 3 edited scripts
  - repo: actions/dependency-review-action
    commit: 0564d6f4de10fb30aefa6a6922c95a3ada2c066f
    vendor: "@octokit/plugin-retry"
    sdk: 5.0.5
    upgrade:
      to: 6.0.1
      commit: 7e65a9bb4803f1260dda8e9d813ef32b68ebeb66
      companions:
        octokit: 3.1.1
  # focused, on 2021-06-21: imported by 2 of 4 edited scripts
  - repo: actions/labeler
    commit: ab9fdb72f1e916755ecf33be3d0a3fb3f715f0b4
    vendor: "@actions/github"
    sdk: 2.2.0
    upgrade:
      to: 5.0.0
      commit: 9b2da75f4b2a5ae8de6203bb764a971b05388983
  # focused, on 2020-07-24: imported by 2 of 2 edited scripts
  - repo: actions/stale
    commit: 5420e6bbacd5a5ebae0af4e863c59b16da8b1406
    vendor: "@octokit/rest"
    sdk: 16.43.1
    upgrade:
      to: 18.0.2
      commit: 1e5e734da7bd7ea04daf52d9f1c6540e83867b73
  # focused, on 2026-02-02: imported by 2 of 3 edited scripts
  - repo: actions/stale
    commit: d6f8a33132340b15a7006f552936e4b9b39c00ec
    vendor: "@actions/github"
    sdk: 5.1.1
    upgrade:
      to: 7.0.0
      commit: dcd2b9469d2220b7e8d08aedc00c105d277fd46b
      companions:
        "@actions/cache": 5.0.2
  # focused, on 2024-10-28: imported by 14 of 20 edited scripts
  - repo: agustinusnathaniel/nextarter-chakra
    commit: aa054ec930e50bbc27494be5580efb2e9f236c1c
    vendor: "@chakra-ui/react"
    sdk: 2.8.2
    upgrade:
      to: 3.0.1
      commit: 1a73290ddc4992886a0baf83bdf08b0f1905d2a6
  # focused, on 2023-03-28: imported by 29 of 30 edited scripts
  - repo: ajnart/homarr
    commit: 964b65477c87c57b6d857b22b85a4d4bacc0e211
    vendor: "@mantine/core"
    sdk: 5.10.4
    upgrade:
      to: 6.0.0
      commit: e966fdad71646d3ada09edeb3ee3ed8066f4154b
      companions:
        "@mantine/dates": 6.0.0
        "@mantine/dropzone": 6.0.0
        "@mantine/form": 6.0.0
        "@mantine/hooks": 6.0.0
        "@mantine/modals": 6.0.0
        "@mantine/next": 6.0.0
        "@mantine/notifications": 6.0.0
  # focused, on 2022-10-17: imported by 2 of 3 edited scripts
  - repo: asteasolutions/zod-to-openapi
    commit: 94c752c935dcf4fc6eaa2ad16b1592717d1de67c
    vendor: openapi3-ts
    sdk: 2.0.2
    upgrade:
      to: 3.1.1
      commit: d06c573603a63e1fd29b603044d23279e7a06e99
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
  # focused, on 2021-05-19: imported by 5 of 7 edited scripts
  - repo: async-labs/saas
    commit: a19d5daf076e99c9e799e2eda5256758420bc452
    directory: saas/app
    vendor: mobx
    sdk: 5.15.7
    upgrade:
      to: 6.3.1
      commit: 627aa0600e0e70d24498dea7cbd710208f9d7527
  # focused, on 2022-06-07: imported by 7 of 7 edited scripts
  - repo: async-labs/saas
    commit: 57f0c5e6c6ae1ba9432745580409528ec433464c
    directory: saas/api
    vendor: mongoose
    sdk: 5.11.11
    upgrade:
      to: 6.3.5
      commit: 3c2cec38aede0a7824df0b029510ec2e87a79d58
  # focused, on 2022-09-22: imported by 29 of 30 edited scripts
  - repo: autobrr/autobrr
    commit: f5faf066a9e36969e6a10dc5051a9e870480a3b6
    directory: web
    vendor: "@heroicons/react"
    sdk: 1.0.6
    upgrade:
      to: 2.0.11
      commit: 300418b9f15925747c898b8da0435ae80c847dce
  # focused, on 2023-12-25: imported by 21 of 21 edited scripts
  - repo: autobrr/autobrr
    commit: e63aec1ab234cfbe44c72ab6d87120e9d96f3658
    directory: web
    vendor: "@tanstack/react-query"
    sdk: 4.36.1
    upgrade:
      to: 5.8.4
      commit: db7ab7c99a48758c8943fc3a9108492a2f6b2e19
      companions:
        "@tanstack/react-query-devtools": 5.8.4
  # focused, on 2026-05-06: imported by 2 of 2 edited scripts
  - repo: aws-actions/configure-aws-credentials
    commit: d979d5b3a71173a29b74b5b88418bfda9437d885
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.1.5
      commit: 78f374f6d1e7f4d1def8353d2a26416a3e668054
      companions:
        "@vitest/coverage-v8": 4.1.5
  # focused, on 2026-05-28: imported by 10 of 12 edited scripts
  - repo: aws-actions/configure-aws-credentials
    commit: 99214aa6889fcddfa57764031d71add364327e59
    vendor: "@actions/core"
    sdk: 2.0.2
    upgrade:
      to: 3.0.1
      commit: 4ab3589ed2f2cfd7ad620217486baa497bfee67d
  # focused, on 2025-04-03: imported by 3 of 3 edited scripts
  - repo: bcgov/nr-permitconnect-navigator-service
    commit: 05a701961188771f2fc0e867125fe0f964d3028a
    directory: app
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.1.0
      commit: 6deac3be982086ab90b9ed806a8ae7e19cf762db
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
  # focused, on 2025-10-19: imported by 3 of 3 edited scripts
  - repo: ben-vargas/ai-sdk-provider-claude-code
    commit: c4e46acc3288945763f120bb3be93e3350f95da7
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.1.12
      commit: f4f9b8e4f2cb5c16dfa08b3585d6cc318bf7602d
      through: 3f21f3d247942625f75c8df957c3e43699666df2
  # focused, on 2025-12-28: imported by 11 of 13 edited scripts
  - repo: ben-vargas/ai-sdk-provider-claude-code
    commit: 12f1e18767977ca773f78377124328cec4678afa
    vendor: ai
    sdk: 5.0.101
    upgrade:
      to: 6.0.3
      commit: c6e45b431e17440d6ded3408729748695834e35f
      companions:
        "@ai-sdk/provider": 3.0.0
        "@ai-sdk/provider-utils": 4.0.1
  # focused, on 2026-01-08: imported by 4 of 6 edited scripts
  - repo: ben-vargas/ai-sdk-provider-claude-code
    commit: b717f19f814f3329c88dced75f7ec32d65871905
    vendor: "@anthropic-ai/claude-agent-sdk"
    sdk: 0.1.76
    upgrade:
      to: 0.2.1
      commit: 969e5b56bcd1be5d95ace9b534c84a73d5879f96
  # focused, on 2024-09-01: imported by 10 of 17 edited scripts
  - repo: better-auth/better-auth
    commit: 16eb8e7a66ca2e22ad0dfccb1fcfddc6d284b755
    directory: packages/better-auth
    vendor: arctic
    sdk: 1.9.2
    upgrade:
      to: 2.0.0-next.5
      commit: 3ac5916da7384ea13cf46df572153ed0f8c9d730
  # focused, on 2024-11-18: imported by 2 of 2 edited scripts
  - repo: better-auth/better-auth
    commit: e350a3104487561bba29b5db37195c9927be1ec1
    directory: packages/better-auth
    vendor: drizzle-orm
    sdk: 0.33.0
    upgrade:
      to: 0.35.3
      commit: 49ad5af257844b847a2a11e5b47ac4e3bcae9f2c
  # focused, on 2024-11-22: imported by 13 of 16 edited scripts
  - repo: better-auth/better-auth
    commit: 5935ee0130397eb1c9ab773ea8b816d4431efe88
    directory: packages/better-auth
    vendor: better-call
    sdk: 0.2.15-beta.7
    upgrade:
      to: 0.3.2
      commit: 4874bfb2f47f159c13b34c45108dc3a18abeafa9
  # focused, on 2025-10-13: imported by 2 of 2 edited scripts
  - repo: better-auth/better-auth
    commit: bcfd3c335cbbcee620499adca6592d86e8f4d933
    directory: docs
    vendor: next
    sdk: 15.5.4
    upgrade:
      to: 16.0.0-beta.0
      commit: abef2e9207a061f6db3a60d9c999ec6c51494442
  # focused, on 2025-10-14: imported by 2 of 2 edited scripts
  - repo: better-auth/better-auth
    commit: 1bff6650c63d31ca792e65b2f5136821a9fd96a7
    directory: demo/nextjs
    vendor: next
    sdk: 15.5.4
    upgrade:
      to: 16.0.0-beta.0
      commit: 8db97eee9a88ce8af8ca813ad7d86898ea83857a
  # focused, on 2026-01-06: imported by 11 of 16 edited scripts
  - repo: better-auth/better-auth
    commit: 0e5ae8b0bd296b8ba440a9a8909f5770be15ea0f
    directory: docs
    vendor: fumadocs-ui
    sdk: 15.8.3
    upgrade:
      to: 16.4.3
      commit: 85e6dcd5f857745b1bfa238b0be48526d4d9ff80
  # focused, on 2022-10-15: imported by 2 of 2 edited scripts
  - repo: boxyhq/saas-starter-kit
    commit: 6d7502d604f405ff0afc614257530971be534068
    vendor: "@heroicons/react"
    sdk: 1.0.6
    upgrade:
      to: 2.0.12
      commit: 4f8631251089699015c2323a481585e96a04e40e
  # focused, on 2023-06-26: imported by 11 of 11 edited scripts
  - repo: boxyhq/saas-starter-kit
    commit: 6dff66984a37bce3c112169ce9e25ae0f79d5fb3
    vendor: next
    sdk: 12.3.4
    upgrade:
      to: 13.4.7
      commit: ea6df260987aa3df387903dcf2119c290d2bf8a8
      companions:
        eslint-config-next: 13.4.7
  # focused, on 2023-06-28: imported by 3 of 3 edited scripts
  - repo: boxyhq/saas-starter-kit
    commit: 77b5907721a648dc7fcdb7beb3a9491c6bc76c43
    vendor: yup
    sdk: 0.32.11
    upgrade:
      to: 1.2.0
      commit: 2f487a9906ee3107e9dd40931c5f73c746807dff
  # focused, on 2024-02-08: imported by 9 of 17 edited scripts
  - repo: boxyhq/saas-starter-kit
    commit: 373eb197d55872a243646fb50717a4e2052112b7
    vendor: react-daisyui
    sdk: 3.1.2
    upgrade:
      to: 5.0.0
      commit: 80c2bceab972232eaff1c9841e5113a84e2b9592
  # focused, on 2024-04-14: imported by 3 of 4 edited scripts
  - repo: brocoders/extensive-react-boilerplate
    commit: 33d5789ec512121e3b68820525c09bc331e9bb32
    vendor: "@mui/x-date-pickers"
    sdk: 6.19.9
    upgrade:
      to: 7.2.0
      commit: 0911d0e7c2ef62831065eed700444bf026e5fbcf
  # focused, on 2024-10-18: imported by 7 of 7 edited scripts
  - repo: brocoders/extensive-react-boilerplate
    commit: 776cc5bc65cdb948fb62ad112e0a600a3c21f546
    vendor: "@mui/material"
    sdk: 5.16.7
    upgrade:
      to: 6.1.4
      commit: 0f9eb6b66bff2fcb1c21e46935df6bf9d03843e7
      companions:
        "@mui/icons-material": 6.1.4
  # focused, on 2025-05-13: imported by 18 of 18 edited scripts
  - repo: brocoders/extensive-react-boilerplate
    commit: 3677b00b01fd373e2ecc3f1ce0f43290c54a5a81
    vendor: "@mui/material"
    sdk: 6.4.11
    upgrade:
      to: 7.1.0
      commit: 4f239d7e096a41642028da697c25ed464575c79e
      companions:
        "@mui/icons-material": 7.1.0
        "@mui/x-date-pickers": 8.3.0
  # focused, on 2022-08-06: imported by 2 of 3 edited scripts
  - repo: brocoders/nestjs-boilerplate
    commit: eb79e58079d87d5e99409650f9d3ca5665f71487
    vendor: nestjs-i18n
    sdk: 8.3.2
    upgrade:
      to: 9.1.5
      commit: b5cf800f340b5dc6d8f591ee4a06ebd59f000587
  # focused, on 2025-07-24: imported by 3 of 5 edited scripts
  - repo: callstackincubator/ai
    commit: 5d1651ca7de55a40c873bdf9bfd379832c985b04
    directory: packages/apple-llm
    vendor: "@ai-sdk/provider"
    sdk: 1.1.3
    upgrade:
      to: 2.0.0-beta.1
      commit: e1bcef1b46dce82729efb7e3f5ffb42f604a2058
      through: e09aa1c18a0d2de2ba49dcac6f3ba0c906ed8e02
  # focused, on 2026-01-24: imported by 3 of 3 edited scripts
  - repo: callstackincubator/ai
    commit: b49350c57a6b3186816831aaef05d4bd8bfde730
    directory: packages
    vendor: "@ai-sdk/provider"
    sdk: 2.0.0
    upgrade:
      to: 3.0.5
      commit: 06e539b85a644cc6b25e444c75289b8351210bff
      companions:
        "@ai-sdk/provider-utils": 4.0.9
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
  # focused, on 2025-07-11: imported by 12 of 12 edited scripts
  - repo: causaly/zod-validation-error
    commit: e0c0a5787fc2de821ec17d9e48f8f04000c09eeb
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.0.2
      commit: b97989027c45fbfdf15061e108ccd6364482479b
  # focused, on 2019-11-14: imported by 2 of 2 edited scripts
  - repo: cdimascio/express-openapi-validator
    commit: 04a84e513ab253f7d7e655c53bdac7978ba43093
    vendor: path-to-regexp
    sdk: 3.0.0
    upgrade:
      to: 5.0.0
      commit: a50bc5bf2bdd5717dab907625baf9a34072fd7e9
  # focused, on 2024-09-14: imported by 2 of 3 edited scripts
  - repo: cdimascio/express-openapi-validator
    commit: 8e422b20a3735abf63d4b8b945306055b0348294
    vendor: path-to-regexp
    sdk: 6.3.0
    upgrade:
      to: 8.1.0
      commit: 70cce6566180f510b2f0c87048e2d8d6f8035ded
  # focused, on 2025-04-24: imported by 7 of 11 edited scripts
  - repo: cdimascio/express-openapi-validator
    commit: e6097dd29e9223e483a8028727eacddda299e175
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.1.0
      commit: 6062514bc1829073d1553e1476a6a3bbffc3f8cc
  # focused, on 2023-04-07: imported by 5 of 6 edited scripts
  - repo: clash-verge-rev/clash-verge-rev
    commit: ba0a59629b9bdbd34c853aa09d6084ced93a2abe
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.2.0
      commit: d2cd3ec879ce34f57b09ac6349b6f5431584ce0b
      companions:
        "@types/react-dom": 18.0.11
        react-dom: 18.2.0
  # focused, on 2026-04-15: imported by 37 of 37 edited scripts
  - repo: clash-verge-rev/clash-verge-rev
    commit: 0dd861fa322da9e6748f5446c3a77af6a8a28e1c
    vendor: "@mui/material"
    sdk: 7.3.10
    upgrade:
      to: 9.0.0
      commit: 71dc5f0bdbdf0262367aeb6588fedc69afb289d4
      through: 3ff53ab97530b05e162e4ef253e8227ddb5c2d7a
      companions:
        "@mui/icons-material": 9.0.0
        "@mui/lab": 9.0.0-beta.2
  # focused, on 2025-12-22: imported by 2 of 4 edited scripts
  - repo: cloudflare/agents-starter
    commit: 17dc4119583fd9b86409509fd6ee49f2e77a57d4
    vendor: agents
    sdk: 0.2.35
    upgrade:
      to: 0.3.0
      commit: 3ac8ec3dcc6aa9bd943adf636562300e763c451d
  # focused, on 2025-12-22: imported by 4 of 4 edited scripts
  - repo: cloudflare/agents-starter
    commit: 17dc4119583fd9b86409509fd6ee49f2e77a57d4
    vendor: ai
    sdk: 5.0.116
    upgrade:
      to: 6.0.1
      commit: 3ac8ec3dcc6aa9bd943adf636562300e763c451d
      companions:
        "@ai-sdk/openai": 3.0.0
        "@ai-sdk/react": 3.0.1
  # focused, on 2026-03-02: imported by 2 of 2 edited scripts
  - repo: cloudflare/agents-starter
    commit: 0d5a81aa64588f24dc440b5a2a2b7a9d57cd5e10
    vendor: agents
    sdk: 0.6.0
    upgrade:
      to: 0.7.0
      commit: 5dfdc4cb682e14594e2d102a433df5fc193ef45d
  # focused, on 2023-10-10: imported by 16 of 17 edited scripts
  - repo: cmintey/wishlist
    commit: a019e61d468cdf332e0c09684d8ea7ae4d70e274
    vendor: "@skeletonlabs/skeleton"
    sdk: 1.12.0
    upgrade:
      to: 2.3.0
      commit: 41fe1e6a950483b466cb3e9e44ed41460ae3e21f
  # focused, on 2025-03-03: imported by 2 of 4 edited scripts
  - repo: coder/vscode-coder
    commit: e01f0e3cfa80ff2f706babf04c318a9a34d49ff0
    vendor: eventsource
    sdk: 2.0.2
    upgrade:
      to: 3.0.5
      commit: bbcd5fdee6b0d0fba1ac644ae5da47ea09792a95
      companions:
        "@types/eventsource": 3.0.0
  # focused, on 2026-03-25: imported by 2 of 3 edited scripts
  - repo: coder/vscode-coder
    commit: da01d0c1848ac84048133d203c089f1dd755b528
    vendor: "@peculiar/x509"
    sdk: 1.14.3
    upgrade:
      to: 2.0.0
      commit: f49adcf7a2550a3c5173bf28b162f36c89b082e8
  # focused, on 2023-03-06: imported by 5 of 5 edited scripts
  - repo: cohstats/coh3-stats
    commit: 5e320bbef4052565d62c7c952ec289331ef29ae1
    vendor: "@mantine/core"
    sdk: 5.10.4
    upgrade:
      to: 6.0.0
      commit: b4da3b0dc5ac4bc0ccb7c5f83d7af64ee056631e
      companions:
        "@mantine/dates": 6.0.0
        "@mantine/hooks": 6.0.0
        "@mantine/next": 6.0.0
        "@mantine/notifications": 6.0.0
        "@mantine/spotlight": 6.0.0
  # focused, on 2023-11-14: imported by 4 of 6 edited scripts
  - repo: cohstats/coh3-stats
    commit: 2aea6f2a5a4d7f0d99f6f4a25becff465ebacb9b
    vendor: next
    sdk: 13.5.6
    upgrade:
      to: 14.0.2
      commit: d729baed1d170afa360d1bce661cb370888d0f1f
  # focused, on 2024-05-17: imported by 2 of 3 edited scripts
  - repo: cohstats/coh3-stats
    commit: b10ba9eade22c67241acced59ec992ddedc63eba
    vendor: octokit
    sdk: 3.2.1
    upgrade:
      to: 4.0.2
      commit: bc40320af382feab4e6773ad6d2c847cda98cb97
  # focused, on 2022-01-08: imported by 6 of 8 edited scripts
  - repo: csandman/chakra-react-select
    commit: f2f2c72105d5f54d637318ee56c1ed7e73042834
    vendor: react-select
    sdk: 4.3.1
    upgrade:
      to: 5.2.1
      commit: 8bdbdf350fa43f29237aaeb58b20e0255a7a9285
  # focused, on 2024-10-11: imported by 11 of 11 edited scripts
  - repo: csandman/chakra-react-select
    commit: 5869e3403ceecae5e9b7ff84aa6189ead3289571
    vendor: "@chakra-ui/react"
    sdk: 2.10.2
    upgrade:
      to: 3.0.0-next.29
      commit: 266e44d4698081fe78e5b2f42640265f505371f6
      through: 5362cab0bb5947ad48b5494ac081488b232e537d
  # focused, on 2024-10-23: imported by 4 of 4 edited scripts
  - repo: csandman/chakra-react-select
    commit: b11ecfb104ef1fbcc602fcbeaec3f91dffe2bdc8
    directory: demo
    vendor: "@chakra-ui/react"
    sdk: 2.10.2
    upgrade:
      to: 3.0.0
      commit: 09520e368d42baa89f8302aa783a8df975a74fa8
  # focused, on 2021-01-21: imported by 7 of 7 edited scripts
  - repo: cypress-io/cypress-realworld-app
    commit: d0748bd4e337c719cbb1d4e8e9ba553eab7bd06c
    vendor: "@xstate/react"
    sdk: 0.8.1
    upgrade:
      to: 1.2.2
      commit: d07727199b6973a6866299d1c9a9ad3b34690d1b
  # focused, on 2022-04-19: imported by 18 of 18 edited scripts
  - repo: cypress-io/cypress-realworld-app
    commit: 53263ba08ab58542699a9523f59789cc2c00d023
    vendor: "@xstate/react"
    sdk: 1.6.3
    upgrade:
      to: 2.0.0
      commit: 1955e236c60c993af7bf6d507a276addc426a3a1
  # focused, on 2025-05-18: imported by 2 of 4 edited scripts
  - repo: design-sparx/mantine-analytics-dashboard
    commit: 6728f7d25cb476bdd7d4af10c60c203c9a732c8a
    vendor: "@tabler/icons-react"
    sdk: 2.47.0
    upgrade:
      to: 3.33.0
      commit: 38bca776282bc49fab8b3303765c74b90e91c3cd
  # focused, on 2019-05-11: imported by 46 of 54 edited scripts
  - repo: devias-io/material-kit-react
    commit: 7ab0afe26113c74c980a58476c2704577d8d5907
    vendor: "@material-ui/core"
    sdk: 3.9.2
    upgrade:
      to: 4.0.0-beta.1
      commit: ce2213339985dbf06f34ef3022ca3107d91435c9
      companions:
        "@material-ui/icons": 4.0.0-beta.0
        "@material-ui/styles": 4.0.0-beta.1
  # focused, on 2021-03-25: imported by 29 of 29 edited scripts
  - repo: devias-io/material-kit-react
    commit: f8ec8de598a9915d287c053018b2c6d50f7333f4
    vendor: "@material-ui/core"
    sdk: 4.11.0
    upgrade:
      to: 5.0.0-alpha.28
      commit: f8a775026dffdbbf02ce4924982d766a986c0e4d
      companions:
        "@material-ui/icons": 5.0.0-alpha.28
  # focused, on 2024-08-27: imported by 12 of 24 edited scripts
  - repo: di-sukharev/opencommit
    commit: 68c9ed359c00e03df47e9298e22e7ccdc8c56333
    vendor: openai
    sdk: 3.3.0
    upgrade:
      to: 4.56.0
      commit: 8fe8e614ac95ffe4d6a0faf8443563da201f1f65
  # focused, on 2022-10-26: imported by 3 of 4 edited scripts
  - repo: diced/zipline
    commit: 84ba166aeaa69cdf4ad7f7badd71b9ed82319394
    vendor: next
    sdk: 12.3.1
    upgrade:
      to: 13.0.0
      commit: b7c0c85639eaebd6544d839d6f58fb78993ef733
      through: d5984f4141e50023e14bdac28db9a59666e7cbd5
      companions:
        eslint-config-next: 13.0.0
  # focused, on 2023-03-05: imported by 17 of 17 edited scripts
  - repo: diced/zipline
    commit: 986858345e22665a185ce8abdca90588b90abe16
    vendor: "@mantine/core"
    sdk: 5.10.5
    upgrade:
      to: 6.0.0
      commit: bc4b528ac629d68f65664c169cb103d48f633769
      through: 4fe4faa202b623fbde42b09631a4214b8fe89e9a
      companions:
        "@mantine/dropzone": 6.0.0
        "@mantine/form": 6.0.0
        "@mantine/hooks": 6.0.0
        "@mantine/modals": 6.0.0
        "@mantine/next": 6.0.0
        "@mantine/notifications": 6.0.0
        "@mantine/prism": 6.0.0
  # focused, on 2024-05-05: imported by 5 of 5 edited scripts
  - repo: discordjs/discord-utils-bot
    commit: 49556098061e8913caeb32d34d4b0fa949e282f3
    vendor: "@discordjs/collection"
    sdk: 0.1.6
    upgrade:
      to: 2.1.0
      commit: 23f6a2789694e916a55c4ab81f41400de5d435f5
      companions:
        "@discordjs/builders": 1.8.0
        "@discordjs/rest": 2.3.0
  # focused, on 2024-05-05: imported by 4 of 5 edited scripts
  - repo: discordjs/discord-utils-bot
    commit: 49556098061e8913caeb32d34d4b0fa949e282f3
    vendor: discord-api-types
    sdk: 0.30.0-next.f702988.1648076699
    upgrade:
      to: 0.37.83
      commit: 23f6a2789694e916a55c4ab81f41400de5d435f5
  # focused, on 2023-03-30: imported by 4 of 6 edited scripts
  - repo: dohomi/react-hook-form-mui
    commit: d8cefc9cbef0f19178059039c15e6d19d95d203b
    directory: packages/rhf-mui
    vendor: "@mui/x-date-pickers"
    sdk: 5.0.5
    upgrade:
      to: 6.0.3
      commit: 31e009120b7008a10bb96d61046fafa18f3ac321
  # focused, on 2026-04-20: imported by 14 of 17 edited scripts
  - repo: dohomi/react-hook-form-mui
    commit: fe66427c10ab978db552c1ec91065248e2728dc8
    vendor: "@mui/material"
    sdk: 7.3.1
    upgrade:
      to: 9.0.0
      commit: 1b51d4b0aac080247669f34f9c87d15e087671f7
      companions:
        "@mui/icons-material": 9.0.0
        "@mui/system": 9.0.0
        "@mui/x-date-pickers": 9.0.2
  # focused, on 2023-10-09: imported by 2 of 2 edited scripts
  - repo: dubinc/dub
    commit: 7c104a93a11e774bc59fa835dfbaf5b4882c0041
    directory: packages
    vendor: tsup
    sdk: 6.1.3
    upgrade:
      to: 7.2.0
      commit: 8c623c2127a999d53c0dcade945c29bba2d66564
      through: 1d8c00f2ad0d9eda83e5381c4b911ac238ea3c70
  # focused, on 2025-10-05: imported by 2 of 4 edited scripts
  - repo: dubinc/dub
    commit: da3d0de88c274f8bb42b9a60dc503aeb08a738c8
    directory: packages/email
    vendor: resend
    sdk: 4.0.0
    upgrade:
      to: 6.1.2
      commit: b0db89575903d583efaf4999472a7075ccb5df7d
  # focused, on 2026-06-15: imported by 2 of 2 edited scripts
  - repo: ducktors/turborepo-remote-cache
    commit: b5ea0de8ce237952a5c6eb5c901549d42158cf91
    vendor: "@google-cloud/storage"
    sdk: 6.9.2
    upgrade:
      to: 7.21.0
      commit: 69383ebaeeb0f201707d4d0f0af3398e5ab8d673
  # focused, on 2024-10-21: imported by 2 of 4 edited scripts
  - repo: e2b-dev/fragments
    commit: b7f0a70b75cc2cee9d1ba2a3553d6a88dfcaae31
    vendor: "@e2b/code-interpreter"
    sdk: 0.0.9-beta.3
    upgrade:
      to: 1.0.2
      commit: 92d0954d963bdb6823c07bff428c3020ac582e7e
  # focused, on 2025-04-25: imported by 6 of 6 edited scripts
  - repo: edwinhern/express-typescript
    commit: 8ae6a17549671cbbb37bed9586b2b9c646d089ab
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.1.0
      commit: 91d64b33d5dfd52bb6a83b29c29332bf4498dee7
  # focused, on 2021-09-23: imported by 2 of 2 edited scripts
  - repo: electron/fiddle
    commit: 78dceb83bb5fb0208db8de55ed9c2686b4d8c598
    vendor: electron
    sdk: 12.0.14
    upgrade:
      to: 15.0.0
      commit: 2691a9b1b4eb9be6395c33f5af50902eee8c56a8
  # focused, on 2019-07-10: imported by 3 of 3 edited scripts
  - repo: electron/trop
    commit: 012869b79633213918248f9066e3b6e33528a21d
    vendor: probot
    sdk: 7.0.1
    upgrade:
      to: 9.2.5
      commit: 07290a01c585a242ad1f9d8849b984ec64a78ec8
  # focused, on 2023-08-11: imported by 13 of 17 edited scripts
  - repo: epicweb-dev/epic-stack
    commit: 1e310c24d8b5339bfe797794102cbc9f6ea069a6
    vendor: "@conform-to/zod"
    sdk: 0.7.4
    upgrade:
      to: 0.8.0
      commit: f66eb3c0150e108a3b0039b78024c91f48a785d7
      companions:
        "@conform-to/react": 0.8.0
  # focused, on 2023-10-12: imported by 6 of 6 edited scripts
  - repo: epicweb-dev/epic-stack
    commit: 944917ba97c3474bbf178f9e61afc184806b5353
    vendor: remix-utils
    sdk: 6.6.0
    upgrade:
      to: 7.0.2
      commit: 605c029b677f446718d29f179c4b1a74aaf20e39
  # focused, on 2024-01-31: imported by 17 of 17 edited scripts
  - repo: epicweb-dev/epic-stack
    commit: 2bb5358330ca17e72ad0d8321e81c7082a52274b
    vendor: "@conform-to/react"
    sdk: 0.9.1
    upgrade:
      to: 1.0.0
      commit: 748f50f90c0fe7e0f04fcfeb04343da198a8b327
      companions:
        "@conform-to/zod": 1.0.0
  # focused, on 2025-01-19: imported by 7 of 7 edited scripts
  - repo: epicweb-dev/epic-stack
    commit: 2e48f5eb466b6eec6fe59ece714d974caec24dc1
    vendor: remix-utils
    sdk: 7.7.0
    upgrade:
      to: 8.0.0
      commit: a6701ec3b912978a78ede6ea4b08aa0aaed39f8e
  # focused, on 2023-01-22: imported by 9 of 9 edited scripts
  - repo: eritislami/evobot
    commit: 89876f543aa0ff34408bc1e926a24b5d66cb3ea4
    vendor: discord.js
    sdk: 13.12.0
    upgrade:
      to: 14.7.1
      commit: 6bbd769bba5ec1303efd2bc4dc01d1c3cfd4ed8a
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
  # focused, on 2020-01-13: imported by 4 of 5 edited scripts
  - repo: excalidraw/excalidraw
    commit: bc2bae2a9a9d37435d39ad51dfd7fec1d6e38433
    vendor: roughjs
    sdk: 3.1.0
    upgrade:
      to: 4.0.1
      commit: 8dbd1b80dfe27e3d38c8f528d59bcf994eed4c6e
      through: 42968ef44df9b3e11e6f78eb621c6f8eac14e8b6
  # focused, on 2023-11-06: imported by 2 of 2 edited scripts
  - repo: fabien0102/ts-to-zod
    commit: b48429b60bc5f485ce9006f38352786659b36e69
    vendor: prettier
    sdk: 2.2.1
    upgrade:
      to: 3.0.3
      commit: 68511018e21eadf053e42fce39fb4238895b3f8e
  # focused, on 2025-09-11: imported by 7 of 13 edited scripts
  - repo: fabien0102/ts-to-zod
    commit: 044b0f584c55db40d38cb95e1dd5311f926f8758
    vendor: zod
    sdk: 3.23.8
    upgrade:
      to: 4.1.5
      commit: 835edeaca5da8a7439b9a05e0ca14d7a5633225f
  # focused, on 2024-12-16: imported by 2 of 2 edited scripts
  - repo: felixmosh/bull-board
    commit: f491b2cd90ef00966de627d7729537993f1512c4
    directory: examples/with-nestjs
    vendor: "@nestjs/common"
    sdk: 9.4.0
    upgrade:
      to: 10.4.15
      commit: 988bf7105f4114cdce3fd1a9b5cb0183cf214494
      companions:
        "@nestjs/bullmq": 10.2.3
        "@nestjs/schematics": 10.2.3
  # focused, on 2026-06-07: imported by 3 of 3 edited scripts
  - repo: felixmosh/bull-board
    commit: f1c14f24316ccd84486d5213e8fdc32e93db9731
    directory: packages/ui
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 19.2.7
      commit: bdb7d93241ce2a80432b8198da0e171a04d8cb4e
      companions:
        "@types/react": 19.2.17
        "@types/react-dom": 19.2.3
        react-dom: 19.2.7
  # focused, on 2026-06-11: imported by 3 of 5 edited scripts
  - repo: felixmosh/bull-board
    commit: 2a361ca307ed9e7ee38785094fa2daaa71f81444
    directory: packages/ui
    vendor: date-fns
    sdk: 2.30.0
    upgrade:
      to: 4.4.0
      commit: 38ce164dee23e96dd3ea89917b30f321014e04d6
  # focused, on 2021-04-05: imported by 8 of 9 edited scripts
  - repo: firecow/gitlab-ci-local
    commit: b5433561d3d5dc6de92fde63c18e38d53db08fbf
    vendor: chalk
    sdk: 2.4.2
    upgrade:
      to: 4.1.0
      commit: 88c092befa4a6be894645e613238ca3892873c7b
  # focused, on 2021-05-23: imported by 2 of 2 edited scripts
  - repo: firecow/gitlab-ci-local
    commit: 7f18dbc5b23cdf312326c30ac3c75e3185024539
    vendor: fs-extra
    sdk: 9.1.0
    upgrade:
      to: 10.0.0
      commit: 74cf71df4f29d8afa504855f344389a0354e89c8
  # focused, on 2025-12-19: imported by 92 of 92 edited scripts
  - repo: firecow/gitlab-ci-local
    commit: 9cba74600943e3db885215a6ab91f4bbf00b8a52
    vendor: chalk
    sdk: 4.1.2
    upgrade:
      to: 5.6.2
      commit: 22d8dbf16964dda33dbe016d10f3c0594f4a7bea
  # focused, on 2025-12-20: imported by 2 of 2 edited scripts
  - repo: firecow/gitlab-ci-local
    commit: ebafd635570018801ae61ed8bf97aecb5e634ffc
    vendor: globby
    sdk: 11.1.0
    upgrade:
      to: 16.0.0
      commit: a67f24b346e3e872fb68774939bc4e3394f387b4
  # focused, on 2026-07-31: imported by 2 of 3 edited scripts
  - repo: firecow/gitlab-ci-local
    commit: 2becf974f13b6efea1e919d674eb5fcabdc59b95
    vendor: execa
    sdk: 5.1.1
    upgrade:
      to: 10.0.1
      commit: 555cc4a7c328f0ad99f8880595b92ad9a7d1988c
  # focused, on 2018-12-25: imported by 3 of 3 edited scripts
  - repo: getsentry/craft
    commit: 4d205574c1458b50995a9286236b81b331cceaa8
    vendor: yargs
    sdk: 11.0.0
    upgrade:
      to: 12.0.5
      commit: 233a11be020d180b4fbe733ffb53fdd7be22fd69
      companions:
        "@types/yargs": 12.0.3
  # focused, on 2019-02-01: imported by 3 of 3 edited scripts
  - repo: getsentry/craft
    commit: 19f4db76a3cc4ae46f386de11f3042a0130afcb0
    vendor: "@octokit/rest"
    sdk: 15.18.1
    upgrade:
      to: 16.14.0
      commit: cc6b0afbb39d35849087dc7970d5dff7e0af9bd8
  # focused, on 2021-04-26: imported by 5 of 5 edited scripts
  - repo: getsentry/craft
    commit: 61c971d94c6fa29e28a66e6105cf0c618a435af2
    vendor: simple-git
    sdk: 1.131.0
    upgrade:
      to: 2.38.0
      commit: 359435aa83e4e72c487d96aacd2296c4a2c2c0df
      through: fae7e956ba375882ef35e8e5f8c152ba8e7c2f7b
  # focused, on 2021-09-20: imported by 11 of 12 edited scripts
  - repo: getsentry/craft
    commit: 031aad308fd2a4f1b96f82dd8f881456bd8fea44
    vendor: "@octokit/rest"
    sdk: 16.35.2
    upgrade:
      to: 18.10.0
      commit: c978bf605d7b4a3a6c297659e4a55f91b7a869f4
  # focused, on 2026-06-04: imported by 6 of 6 edited scripts
  - repo: getsentry/craft
    commit: ded21127c8417509afc8396faf6019fa8ca52068
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.1.8
      commit: fa28b715b297c571eaf10e617def1bd068c0928a
  # focused, on 2026-07-28: imported by 2 of 2 edited scripts
  - repo: getsentry/craft
    commit: 96c1b23663d05521db7ba7caa705afb2a455d7a8
    directory: docs
    vendor: "@astrojs/starlight"
    sdk: 0.39.3
    upgrade:
      to: 0.41.5
      commit: b800dbddfc496963920d04ef03c95eeeeffaf456
  # focused, on 2021-02-15: imported by 5 of 7 edited scripts
  - repo: getsentry/eng-pipes
    commit: 203f9588cc1c0b1b31441882dfc8a246492bfe69
    vendor: "@octokit/webhooks"
    sdk: 7.21.0
    upgrade:
      to: 8.4.0
      commit: 675645f8ab8c0e25bf753716f864212a3a946a04
      companions:
        "@octokit/types": 6.8.5
  # focused, on 2021-11-15: imported by 6 of 9 edited scripts
  - repo: getsentry/eng-pipes
    commit: f141205c39a311568eff59511240b79940d33f9e
    vendor: fastify
    sdk: 2.15.1
    upgrade:
      to: 3.23.1
      commit: 0b60e12fe08571a24e97cbaa5c32e5a0a3618bd3
  # focused, on 2021-12-02: imported by 4 of 7 edited scripts
  - repo: getsentry/eng-pipes
    commit: dd5ab90db59d1d9df4b7286d0f7f42efa3b29da7
    vendor: "@octokit/webhooks"
    sdk: 8.4.0
    upgrade:
      to: 9.18.0
      commit: bc70d5d86166fba4efe68951ab7d68aaf1ff023c
      through: ad1feed28beb011500e10c5695da8b2a89083ecc
      companions:
        "@octokit/auth-app": 3.6.1
  # focused, on 2026-07-12: imported by 4 of 7 edited scripts
  - repo: getwud/wud
    commit: 69f7084e14dbe1cce4f43cd57e5274782df11cc3
    directory: app
    vendor: openid-client
    sdk: 4.9.1
    upgrade:
      to: 6.8.2
      commit: 8caa797b40c43abb2ef25691ede91a093b14a86b
  # focused, on 2024-07-18: imported by 2 of 2 edited scripts
  - repo: giselles-ai/giselle
    commit: 59b06f06fc6d354b0ca4a2c5735af5e5dd1de251
    vendor: drizzle-orm
    sdk: 0.31.2
    upgrade:
      to: 0.32.0
      commit: 821f33a33c1ba2091f8bd825340d7952d51d24f9
  # focused, on 2024-08-05: imported by 9 of 14 edited scripts
  - repo: giselles-ai/giselle
    commit: 12d149ddc5f8820189d208b7701fbd3f02a99ee8
    vendor: next
    sdk: 14.2.5
    upgrade:
      to: 15.0.0-rc.0
      commit: cf7024b96db02d47da98fd5e5d4230aee436baf7
  # focused, on 2020-11-22: imported by 5 of 7 edited scripts
  - repo: gitify-app/gitify
    commit: f55ee80ab3227d5fc967ea05886356c62d3bfaf1
    vendor: "@primer/octicons-react"
    sdk: 9.6.0
    upgrade:
      to: 11.1.0
      commit: 2b9ca4a2f4cb4ddcc0562e833801a6ba43cf678e
  # focused, on 2023-09-24: imported by 2 of 3 edited scripts
  - repo: gitify-app/gitify
    commit: 7ffc21f48dcbe6eaff457bb0277b04e9077a396c
    vendor: "@primer/octicons-react"
    sdk: 11.2.0
    upgrade:
      to: 19.8.0
      commit: d70aaba6436f9e8a863e1ba3cdd2e96ab3c017db
  # focused, on 2023-10-03: imported by 11 of 11 edited scripts
  - repo: gitify-app/gitify
    commit: 78c08d76f2260d4dc82f7cac173f84babbd86020
    vendor: react-router-dom
    sdk: 5.3.4
    upgrade:
      to: 6.16.0
      commit: d52fd2d0a35be66006b8444ffc86a638fe4b3dd9
      companions:
        react-router: 6.16.0
  # focused, on 2025-09-10: imported by 26 of 32 edited scripts
  - repo: gitify-app/gitify
    commit: ee78ce7dc3f4c52d4acebbfc9be196f9e7b6d1ee
    vendor: "@primer/react"
    sdk: 36.27.0
    upgrade:
      to: 37.31.0
      commit: 8387cefb117135da3ed5f89c1a94d73bedbf0c8e
  # focused, on 2025-11-09: imported by 12 of 17 edited scripts
  - repo: gitify-app/gitify
    commit: 6fae78b6db8f5f3e4b2f791a06eb4e248339ef8d
    vendor: "@primer/react"
    sdk: 37.31.0
    upgrade:
      to: 38.1.0
      commit: 80d8b91890195bba998fedb3d09598190f6accaa
  # focused, on 2019-12-16: imported by 5 of 6 edited scripts
  - repo: googleapis/release-please
    commit: c46e63bba5213ae91a7cb117ada71ae167fc3bd8
    vendor: chalk
    sdk: 2.4.2
    upgrade:
      to: 3.0.0
      commit: f9a8ac4489cae24cef4655fe60aa82abc1fa8b50
  # focused, on 2021-01-08: imported by 2 of 4 edited scripts
  - repo: googleapis/release-please
    commit: a3a1df690f48b38c539ee5aab5ae046d640c6811
    vendor: "@conventional-commits/parser"
    sdk: 0.3.0
    upgrade:
      to: 0.4.1
      commit: b3f96d8dd988b7d482223e8a7868a45043db4880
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
  # focused, on 2022-09-10: imported by 2 of 2 edited scripts
  - repo: gotify/server
    commit: f16ce59e6ca3ac010dae3df1bef279c893e4a870
    directory: ui
    vendor: puppeteer
    sdk: 10.4.0
    upgrade:
      to: 17.1.3
      commit: c4e63863f745c80013ca04ffc07975aa6d0a4f67
  # focused, on 2025-08-04: imported by 3 of 3 edited scripts
  - repo: gotify/server
    commit: de34fab55c6760cfd528945f640bf05a88603407
    directory: ui
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 19.1.1
      commit: 2e3328c4c4d8a4e093bea594e41cb454b3e71f4d
      companions:
        "@types/react": 19.1.9
        "@types/react-dom": 19.1.7
        react-dom: 19.1.1
  # focused, on 2025-08-04: imported by 2 of 2 edited scripts
  - repo: gotify/server
    commit: edee7c4de856eea1f694fbcf440c38d19fafd3f0
    directory: ui
    vendor: puppeteer
    sdk: 17.1.3
    upgrade:
      to: 24.15.0
      commit: f4ca0cc2665cb94b797b01c9a25ccdf08fdd92e1
      companions:
        "@types/puppeteer": 7.0.4
  # focused, on 2025-08-04: imported by 7 of 8 edited scripts
  - repo: gotify/server
    commit: f4ca0cc2665cb94b797b01c9a25ccdf08fdd92e1
    directory: ui
    vendor: mobx
    sdk: 5.15.7
    upgrade:
      to: 6.13.7
      commit: 86285f43165327f6c364dec63ad30d4c8847c854
      companions:
        mobx-utils: 6.1.1
  # focused, on 2021-01-18: imported by 30 of 34 edited scripts
  - repo: guardian/gateway
    commit: fa90a88773cd7ad34f1e20e0e68adf47b99247f9
    vendor: "@guardian/src-foundations"
    sdk: 2.7.1
    upgrade:
      to: 3.0.1
      commit: 8013e224f282c60a40bbc59887f3aa261f0110ec
      companions:
        "@guardian/src-brand": 3.0.1
        "@guardian/src-button": 3.0.1
        "@guardian/src-checkbox": 3.0.1
        "@guardian/src-icons": 3.0.1
        "@guardian/src-link": 3.0.1
        "@guardian/src-radio": 3.0.1
        "@guardian/src-text-input": 3.0.1
  # focused, on 2022-06-12: imported by 19 of 21 edited scripts
  - repo: hedgedoc/hedgedoc
    commit: 197a937a3f8a2aa87864a97a39704f166d8220f8
    vendor: typeorm
    sdk: 0.2.45
    upgrade:
      to: 0.3.4
      commit: 115f3a3c072214566ecc5a75462e6754efb2c944
      through: c4975e47834aafb01cd876296691e458dd514d93
  # focused, on 2023-06-16: imported by 2 of 2 edited scripts
  - repo: hedgedoc/hedgedoc
    commit: 2b3fd44552ca9bb48f91c80142b0a41bafd535be
    directory: backend
    vendor: "@nestjs/config"
    sdk: 2.3.4
    upgrade:
      to: 3.0.0
      commit: cf34a19494c18fa0369c41d56a9e048347bc3ed7
      through: ac825edbe354d0ce93c57aaa80a6b3e625cc26da
      companions:
        "@nestjs/cli": 10.0.2
        "@nestjs/common": 10.0.0
        "@nestjs/core": 10.0.0
        "@nestjs/event-emitter": 2.0.0
        "@nestjs/passport": 10.0.0
        "@nestjs/platform-express": 10.0.0
        "@nestjs/platform-ws": 10.0.0
        "@nestjs/schedule": 3.0.0
        "@nestjs/schematics": 10.0.1
        "@nestjs/swagger": 7.0.0
        "@nestjs/testing": 10.0.0
        "@nestjs/typeorm": 10.0.0
        "@nestjs/websockets": 10.0.0
  # focused, on 2024-07-10: imported by 4 of 8 edited scripts
  - repo: henrygd/beszel
    commit: 96e4c3b9ea67e6f5afd8ca98b2d5a13d96f77b01
    directory: site
    vendor: lucide-react
    sdk: 0.401.0
    upgrade:
      to: 0.407.0
      commit: fa9e25786443da06b3d08b71cf29d6c9320c1c24
  # focused, on 2024-11-29: imported by 2 of 4 edited scripts
  - repo: henrygd/beszel
    commit: 1d414e659b7ccdf2ca2720ec42a2dd378c13624c
    directory: beszel/site
    vendor: pocketbase
    sdk: 0.21.5
    upgrade:
      to: 0.22.1
      commit: f86bda304d6869c03174ad1a60ef1e2d7c34cb1b
  # focused, on 2024-02-09: imported by 21 of 27 edited scripts
  - repo: hyperdxio/hyperdx
    commit: 095ec0e0c2c8cb886aa86b006bb7a4e2898665f3
    directory: packages/app
    vendor: next
    sdk: 12.3.4
    upgrade:
      to: 13.5.6
      commit: f9521a5a07c7672c0da275699a8358eee3a9f89d
      companions:
        eslint-config-next: 13.5.6
  # focused, on 2024-02-09: imported by 25 of 27 edited scripts
  - repo: hyperdxio/hyperdx
    commit: 095ec0e0c2c8cb886aa86b006bb7a4e2898665f3
    directory: packages/app
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.2.0
      commit: f9521a5a07c7672c0da275699a8358eee3a9f89d
      companions:
        "@types/react": 18.2.23
        react-dom: 18.2.0
  # focused, on 2024-02-25: imported by 16 of 16 edited scripts
  - repo: hyperdxio/hyperdx
    commit: edd69c4cdaa7f6535cdf84824ee989c7fd725488
    directory: packages/app
    vendor: "@mantine/core"
    sdk: 6.0.21
    upgrade:
      to: 7.5.2
      commit: c09342fbe352fef3b87c67d18581d6b72f2dc3f1
      companions:
        "@mantine/hooks": 7.5.2
        "@mantine/spotlight": 7.5.2
  # focused, on 2024-08-08: imported by 3 of 3 edited scripts
  - repo: hyperdxio/hyperdx
    commit: 3b5ec64404f4b04a2d16eae05d593803f8c890e9
    directory: packages/api
    vendor: "@clickhouse/client"
    sdk: 0.2.10
    upgrade:
      to: 1.4.1
      commit: f322f46c89281a4c3a3dec9b1bba078a3761eee7
  # focused, on 2025-06-10: imported by 3 of 4 edited scripts
  - repo: hyperdxio/hyperdx
    commit: 2063774866251fcc6116d1431971c29390eef86e
    directory: packages/app
    vendor: next
    sdk: 13.5.11
    upgrade:
      to: 14.2.29
      commit: 33bb8ad279007800c104cdcef92a059fdeffedd2
  # focused, on 2023-03-10: imported by 29 of 32 edited scripts
  - repo: icflorescu/mantine-datatable
    commit: 35e8108c2b43b3a895dc77787e36b754dba7eef8
    vendor: "@mantine/core"
    sdk: 5.10.4
    upgrade:
      to: 6.0.1
      commit: 38983bbf00e6f772c23a19a47909f7da8d84e68a
      companions:
        "@mantine/hooks": 6.0.1
        "@mantine/modals": 6.0.1
        "@mantine/next": 6.0.1
        "@mantine/notifications": 6.0.1
        "@mantine/prism": 6.0.1
  # focused, on 2025-06-11: imported by 8 of 9 edited scripts
  - repo: icflorescu/mantine-datatable
    commit: b063c48a3738ec587d7a00b512463d674fd3a3ca
    vendor: "@mantine/core"
    sdk: 7.17.1
    upgrade:
      to: 8.1.0
      commit: 9a4952772b5c7e4e2b9ea8ce1e1bb28737ac2a61
      companions:
        "@mantine/code-highlight": 8.1.0
        "@mantine/dates": 8.1.0
        "@mantine/hooks": 8.1.0
        "@mantine/modals": 8.1.0
        "@mantine/notifications": 8.1.0
  # focused, on 2023-03-20: imported by 2 of 2 edited scripts
  - repo: invertase/stripe-firebase-extensions
    commit: 98c97775d54fb0be4601864b74d2fe5ce24dab83
    directory: firestore-stripe-payments/functions
    vendor: stripe
    sdk: 8.191.0
    upgrade:
      to: 11.15.0
      commit: 6a6883cf42360f6a28ee7ab4a916e4a3a18d18f2
  # focused, on 2024-05-07: imported by 7 of 8 edited scripts
  - repo: ixartz/Next-js-Boilerplate
    commit: b99cf52aee65283ca76b75137f5554675033a4fe
    vendor: "@clerk/nextjs"
    sdk: 4.30.1
    upgrade:
      to: 5.0.6
      commit: ef5997588f9dbfac5667109a1350a7f916baf3c1
      companions:
        "@clerk/localizations": 2.3.0
  # focused, on 2024-07-19: imported by 6 of 8 edited scripts
  - repo: ixartz/Next-js-Boilerplate
    commit: 48893e535bb4889dd83c97aa809a6081b1e9afbd
    vendor: "@sentry/nextjs"
    sdk: 7.118.0
    upgrade:
      to: 8.19.0
      commit: bed334b5af10863f4d94c3d91e79ed75a775abbf
      through: 2243510438d8b4e0670a309605852c817a6d8492
  # focused, on 2025-05-03: imported by 6 of 6 edited scripts
  - repo: ixartz/Next-js-Boilerplate
    commit: 30d821b00aceb6e5165374489f06dbb3982e3eb7
    vendor: next-intl
    sdk: 3.26.5
    upgrade:
      to: 4.1.0
      commit: b468271f9922f95497c5b46733a194023c3c4458
      through: 0b60f1c492df8d89f3fe9d22aefbdb1b28410b20
  # focused, on 2025-10-24: imported by 3 of 3 edited scripts
  - repo: ixartz/Next-js-Boilerplate
    commit: 816706fb9e1413a627075f29dc76dbb65aeebb8a
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.0.3
      commit: e0807e25fa4686bdb07a8773ae33daf8fc368e33
      through: 270aee6deeb5fd359f9080eb792eef56ba2bc02d
      companions:
        "@vitest/browser": 4.0.3
        "@vitest/coverage-v8": 4.0.3
  # focused, on 2024-05-10: imported by 8 of 10 edited scripts
  - repo: ixartz/SaaS-Boilerplate
    commit: 2e6ff124dcc10a3c12cac672cbb82ec4000dc60c
    vendor: "@clerk/nextjs"
    sdk: 4.29.9
    upgrade:
      to: 5.0.7
      commit: a92cef026b5c85a703f707aabf42d28a16f07054
      companions:
        "@clerk/localizations": 2.3.1
  # focused, on 2025-05-01: imported by 2 of 2 edited scripts
  - repo: ixartz/SaaS-Boilerplate
    commit: 64672a3b2bfc351a427578d290c70145595fc201
    vendor: "@clerk/nextjs"
    sdk: 5.7.3
    upgrade:
      to: 6.18.0
      commit: 35d148874d823a363e0da4c44c5b3674feec0810
  # focused, on 2017-12-19: imported by 7 of 9 edited scripts
  - repo: jaegertracing/jaeger-ui
    commit: b6c4d37d2593fdf63fe2032e5122ae3e87a580d5
    vendor: enzyme
    sdk: 2.9.1
    upgrade:
      to: 3.2.0
      commit: 7c8f3d8f41d9d1ef4e958243a2bde2ff5eb8a6dd
  # focused, on 2017-12-19: imported by 7 of 9 edited scripts
  - repo: jaegertracing/jaeger-ui
    commit: b6c4d37d2593fdf63fe2032e5122ae3e87a580d5
    vendor: react
    sdk: 15.6.1
    upgrade:
      to: 16.2.0
      commit: 7c8f3d8f41d9d1ef4e958243a2bde2ff5eb8a6dd
      companions:
        react-dom: 16.2.0
  # focused, on 2025-05-09: imported by 2 of 2 edited scripts
  - repo: jakejarvis/jarv.is
    commit: afcced7707dbd0e0991a926711cb8f50a9ef7e3b
    vendor: lucide-react
    sdk: 0.508.0
    upgrade:
      to: 0.509.0
      commit: cce48e558f404ca05fbce300ebe21505c193e286
  # focused, on 2024-03-15: imported by 3 of 5 edited scripts
  - repo: jeremyckahn/chitchatter
    commit: 5d4619965cab1c275dc9efde6a96efeb428ec993
    vendor: trystero
    sdk: 0.15.2
    upgrade:
      to: 0.18.0
      commit: d81e930da6c2f222a463b186684f9439d7cd7ef1
  # focused, on 2016-05-17: imported by 10 of 10 edited scripts
  - repo: jesec/flood
    commit: 4450b8b83052c790c14ea757b017a74535863d04
    vendor: react
    sdk: 0.14.7
    upgrade:
      to: 15.0.2
      commit: 7748660783ac0c7aa6dde9bfd54a95739b9e0574
      companions:
        react-addons-css-transition-group: 15.0.2
        react-dom: 15.0.2
  # focused, on 2021-09-16: imported by 2 of 3 edited scripts
  - repo: jhaals/yopass
    commit: cef389c0462fc7372ebfddf20a8c64de69c10aaf
    directory: website
    vendor: openpgp
    sdk: 4.10.10
    upgrade:
      to: 5.0.0
      commit: 08800eb44095319b8a975e37e31eb89584e85519
  # focused, on 2021-11-12: imported by 3 of 3 edited scripts
  - repo: jhaals/yopass
    commit: d895d342d069505e3d7992211d1e3964e0fabbcd
    directory: website
    vendor: react-router-dom
    sdk: 5.3.0
    upgrade:
      to: 6.0.2
      commit: 8900431031f48eacf11b77278c4fcd5f53ae65af
  # focused, on 2023-05-26: imported by 3 of 3 edited scripts
  - repo: jhaals/yopass
    commit: 319cc9d9cd3adaeddad1c06d2ddb792ee4e86522
    directory: website
    vendor: react-hook-form
    sdk: 6.15.8
    upgrade:
      to: 7.43.9
      commit: 478cf83ec081474f7f8a64348568c9a660e24bda
  # focused, on 2024-10-04: imported by 3 of 6 edited scripts
  - repo: johanohly/AirTrail
    commit: 57ac10b9b35f935e008df2d9d702ef3833e85b77
    vendor: "@o7/icon"
    sdk: 0.2.3
    upgrade:
      to: 0.3.9
      commit: 28c773c21e88510d7d008002331f903c2266c78f
  # focused, on 2025-08-31: imported by 2 of 2 edited scripts
  - repo: johanohly/AirTrail
    commit: f2440abb6157a852a07a88facc6b78e6605f511d
    directory: docs
    vendor: algoliasearch
    sdk: 4.25.2
    upgrade:
      to: 5.36.0
      commit: f1a231697612a03fe1786a0c67d0075d7db49c85
  # focused, on 2024-12-29: imported by 5 of 9 edited scripts
  - repo: jqlang/playground
    commit: 672dc768de4505f25877c140b0d8fc91b886b52e
    vendor: next
    sdk: 14.2.15
    upgrade:
      to: 15.1.3
      commit: 6948d2271d1e0ee2caadd2b9dfea6be7228a87c2
  # focused, on 2026-06-22: imported by 4 of 4 edited scripts
  - repo: jqlang/playground
    commit: 65928ca20c352567f77853c23847891af5a9c9e4
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.4.3
      commit: 99ba58a5ef3cbf93bcbd084655e9b048fa7555f4
  # focused, on 2026-06-22: imported by 4 of 4 edited scripts
  - repo: jqlang/playground
    commit: 99ba58a5ef3cbf93bcbd084655e9b048fa7555f4
    vendor: "@mui/material"
    sdk: 6.5.0
    upgrade:
      to: 9.1.1
      commit: 48a8e191766c62477a54582820745983d876e6ed
      companions:
        "@mui/icons-material": 9.1.1
        "@mui/lab": 9.0.0-beta.5
  # focused, on 2021-03-18: imported by 2 of 3 edited scripts
  - repo: kafbat/kafka-ui
    commit: 0ed08fb41eec5d985fd807189ae9fcd4ebf1210e
    directory: kafka-ui-react-app
    vendor: use-debounce
    sdk: 3.4.3
    upgrade:
      to: 6.0.0
      commit: 427d3faffa2b0ed60ce11f90f8b6a48fd4833af0
  # focused, on 2021-05-31: imported by 7 of 12 edited scripts
  - repo: kafbat/kafka-ui
    commit: 30ceb98491702d982baaf9e88bd354ce4dc184ee
    directory: kafka-ui-react-app
    vendor: "@hookform/error-message"
    sdk: 0.0.5
    upgrade:
      to: 2.0.0
      commit: 3370e3a4899763fd087720d775f9f8767762125e
      companions:
        "@hookform/resolvers": 2.5.1
  # focused, on 2021-05-31: imported by 9 of 12 edited scripts
  - repo: kafbat/kafka-ui
    commit: 30ceb98491702d982baaf9e88bd354ce4dc184ee
    directory: kafka-ui-react-app
    vendor: react-hook-form
    sdk: 6.15.5
    upgrade:
      to: 7.6.9
      commit: 3370e3a4899763fd087720d775f9f8767762125e
  # focused, on 2025-06-15: imported by 3 of 3 edited scripts
  - repo: langfuse/langfuse
    commit: e2922aa7875d4aa211bca5e5e0bc98f2833f8fb1
    directory: packages/shared
    vendor: "@react-email/render"
    sdk: 0.0.15
    upgrade:
      to: 1.1.2
      commit: c8b282dc822c8cec556663f25a000eee58c0dbf6
  # focused, on 2026-03-26: imported by 7 of 7 edited scripts
  - repo: langfuse/langfuse
    commit: 793fdeddf30821fb4130e6b5bcd163f1ad850bcc
    directory: worker
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.1.2
      commit: 96e3c67e52295c7e2e25fed8c275790fe699bebb
  # focused, on 2023-07-06: imported by 2 of 3 edited scripts
  - repo: lokalise/node-service-template
    commit: 910b775afaeb565bf71a36bff26a9959303c2aee
    vendor: "@lokalise/fastify-extras"
    sdk: 9.0.0
    upgrade:
      to: 11.0.0
      commit: 06014d464ffc815909bb6165e8608196dbf6e78a
  # focused, on 2023-12-12: imported by 4 of 5 edited scripts
  - repo: lokalise/node-service-template
    commit: 8182267c1eaf761d7b1022b5b6971f26cce03288
    vendor: "@message-queue-toolkit/amqp"
    sdk: 6.1.0
    upgrade:
      to: 7.0.0
      commit: 4dc4ea301125c154ca21be47e930b6110cc7be5d
      companions:
        "@message-queue-toolkit/core": 5.0.3
  # focused, on 2024-09-30: imported by 4 of 5 edited scripts
  - repo: lokalise/node-service-template
    commit: 07abb409b6a969f039c2993fb42d8da3b90b9547
    vendor: fastify
    sdk: 4.28.1
    upgrade:
      to: 5.0.0
      commit: 9bf4947037a7966be0caf5d9ad564a5ddc32d73c
      companions:
        "@fastify/auth": 5.0.1
        "@fastify/awilix": 6.0.1
        "@fastify/cors": 10.0.1
        "@fastify/helmet": 12.0.1
        "@fastify/jwt": 9.0.1
        "@fastify/schedule": 5.0.1
        "@fastify/swagger": 9.1.0
  # focused, on 2026-01-28: imported by 3 of 4 edited scripts
  - repo: lokalise/node-service-template
    commit: 296bcd96f4985d6a7d7d7eb4cc16bd4bb0f371a0
    vendor: drizzle-orm
    sdk: 0.45.1
    upgrade:
      to: 1.0.0-beta.12-a5629fb
      commit: 2840e8386a216b002128be2d0a8735750fc2dddc
  # focused, on 2026-01-28: imported by 2 of 4 edited scripts
  - repo: lokalise/node-service-template
    commit: 296bcd96f4985d6a7d7d7eb4cc16bd4bb0f371a0
    vendor: drizzle-zod
    sdk: 0.8.3
    upgrade:
      to: 1.0.0-beta.12-a5629fb
      commit: 2840e8386a216b002128be2d0a8735750fc2dddc
  # focused, on 2026-08-21: imported by 5 of 8 edited scripts
  - repo: lokalise/node-service-template
    commit: 241b8166b749a16fb1782a6ce8b10a12a8205a63
    vendor: "@lokalise/api-contracts"
    sdk: 6.13.0
    upgrade:
      to: 8.0.0
      commit: c943d60cd1d8757b3db0c49b90d7aa46928c94ea
      companions:
        "@lokalise/fastify-api-contracts": 7.0.0
        "@lokalise/universal-testing-utils": 4.1.1
  # focused, on 2020-12-10: imported by 4 of 4 edited scripts
  - repo: lookfirst/mui-rff
    commit: 829920fbfea67523c1fa3a90eb499a8e3ecf3160
    vendor: react
    sdk: 16.14.0
    upgrade:
      to: 17.0.1
      commit: 784c57b72b0b1253cc29dcf9bd00d791af2030f3
      companions:
        "@types/react": 17.0.0
        "@types/react-dom": 17.0.0
        react-dom: 17.0.1
  # focused, on 2020-12-10: imported by 2 of 4 edited scripts
  - repo: lookfirst/mui-rff
    commit: 829920fbfea67523c1fa3a90eb499a8e3ecf3160
    vendor: yup
    sdk: 0.29.3
    upgrade:
      to: 0.32.6
      commit: 784c57b72b0b1253cc29dcf9bd00d791af2030f3
  # focused, on 2023-07-21: imported by 6 of 6 edited scripts
  - repo: lookfirst/mui-rff
    commit: a7906524a0974da061cf4c7a6cd73e9e051edea8
    vendor: "@mui/x-date-pickers"
    sdk: 5.0.16
    upgrade:
      to: 6.10.0
      commit: 3398a1275ea924509f91ae7922876eacb1ecabd8
  # focused, on 2024-04-15: imported by 3 of 3 edited scripts
  - repo: lookfirst/mui-rff
    commit: 7f4153f2277a40ed068dff11236f9448fe061c68
    vendor: "@mui/x-date-pickers"
    sdk: 6.18.2
    upgrade:
      to: 7.0.0
      commit: 4a1e9e504aa754bc92094a2cee468c5d60df750f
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
  # focused, on 2021-07-22: imported by 2 of 3 edited scripts
  - repo: marp-team/marp-cli
    commit: 9c242f0eed80e6f0f01a5594fcc9b1bf52201344
    vendor: globby
    sdk: 11.0.4
    upgrade:
      to: 12.0.0
      commit: dce0bd62cc8b71c0c5ced77420758c532b7db282
  # focused, on 2025-10-23: imported by 3 of 3 edited scripts
  - repo: mattpocock/evalite
    commit: b660bdf3d8841e72ffccdf72c4c9bf79d965f663
    vendor: vitest
    sdk: 3.2.4
    upgrade:
      to: 4.0.1
      commit: d94544d555d22db0847986e35dbbc3c5e51e00a0
      companions:
        "@vitest/runner": 4.0.1
  # focused, on 2026-05-24: imported by 17 of 23 edited scripts
  - repo: maximunited/yomu
    commit: db155eed95ad579dc468d1092f8228ca0c22d72f
    vendor: "@prisma/client"
    sdk: 6.19.3
    upgrade:
      to: 7.8.0
      commit: 9427d10b08aecbdfdfcbd3f64e844dc635d72a21
      companions:
        prisma: 7.8.0
  # focused, on 2022-10-21: imported by 3 of 4 edited scripts
  - repo: medusajs/nextjs-starter-medusa
    commit: 018acb925465c68f88d70104803af30cb63c131f
    vendor: medusa-react
    sdk: 0.3.5
    upgrade:
      to: 2.0.0
      commit: 5b6ee7a803d3e1143dfb263c81bda755a0f9b7b4
  # focused, on 2023-01-23: imported by 7 of 13 edited scripts
  - repo: medusajs/nextjs-starter-medusa
    commit: 979f4e31f375d2e45365b53c551b7aa256382d23
    vendor: medusa-react
    sdk: 3.0.1
    upgrade:
      to: 4.0.2
      commit: ad337feecdf0d82e1920233a82901ed362222f2d
  # focused, on 2023-06-20: imported by 23 of 23 edited scripts
  - repo: medusajs/nextjs-starter-medusa
    commit: fc83e9fda9242d7f5b96ec99f61a7c21fc4bcab6
    vendor: next
    sdk: 12.3.4
    upgrade:
      to: 13.4.5
      commit: 4fa9efae686d47f560c495416f06dc40e8062e72
      companions:
        eslint-config-next: 13.4.5
  # focused, on 2024-11-22: imported by 15 of 28 edited scripts
  - repo: medusajs/nextjs-starter-medusa
    commit: 0058c52b57047299bb6b275ce29ebb5bbb474845
    vendor: next
    sdk: 14.2.15
    upgrade:
      to: 15.0.3
      commit: de44543825f8cec4576553f061a4a7d7c3efd019
  # focused, on 2024-11-22: imported by 15 of 28 edited scripts
  - repo: medusajs/nextjs-starter-medusa
    commit: 0058c52b57047299bb6b275ce29ebb5bbb474845
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.0.0-rc-66855b96-20241106
      commit: de44543825f8cec4576553f061a4a7d7c3efd019
      companions:
        react-dom: 19.0.0-rc-66855b96-20241106
  # focused, on 2024-11-22: imported by 3 of 6 edited scripts
  - repo: medusajs/nextjs-starter-medusa
    commit: b3495f602a0ff4159598d8bc605ee62ffafea3ae
    vendor: "@medusajs/ui"
    sdk: 2.0.0
    upgrade:
      to: 4.0.1
      commit: 683dc8e83aed5e1ec907533df3befea81fd36694
  # focused, on 2021-01-20: imported by 3 of 4 edited scripts
  - repo: mermaid-js/mermaid-live-editor
    commit: 116cf5926ed0db6af9ea897d4fed9a9746baaeb1
    vendor: monaco-editor
    sdk: 0.18.1
    upgrade:
      to: 0.21.2
      commit: d59803ba71d641addc626c4db6fa7ea633156288
  # focused, on 2016-09-19: imported by 2 of 3 edited scripts
  - repo: microsoft/vscode-vsce
    commit: f4bfb5d18d3cc1ec401a17d81ba71c18b42a330e
    vendor: vso-node-api
    sdk: 3.0.2
    upgrade:
      to: 5.0.5
      commit: 0ab19dd8385807c61b0ec85962f450d884533459
  # focused, on 2016-09-19: imported by 2 of 2 edited scripts
  - repo: microsoft/vscode-vsce
    commit: 0ab19dd8385807c61b0ec85962f450d884533459
    vendor: lodash
    sdk: 3.10.1
    upgrade:
      to: 4.15.0
      commit: 15ec8640276750b48c14c9a314d72cacb0effcf3
  # focused, on 2017-03-31: imported by 2 of 2 edited scripts
  - repo: microsoft/vscode-vsce
    commit: d351d362de1d83926052cd18336e754d5839e294
    vendor: vso-node-api
    sdk: 5.0.5
    upgrade:
      to: 6.1.2-preview
      commit: 12e138b13c1fec4dcb9653a28a1e7b56b3a17114
  # focused, on 2025-06-27: imported by 24 of 24 edited scripts
  - repo: ministryofjustice/book-a-prison-visit-staff-ui
    commit: d9a6dbcaab4af16cd76c1c3ed50e174b46dc9c9e
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.1.0
      commit: d090ec8994a3b28cd4ceeb580d4f89a3454be033
  # focused, on 2025-06-24: imported by 5 of 5 edited scripts
  - repo: ministryofjustice/hmpps-template-typescript
    commit: 2367ea7c5e3dc64c99f1434e353edf5969bf7317
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.1.0
      commit: b4f8fbb4af73841c469e39563d8412d63562acce
  # focused, on 2024-11-25: imported by 2 of 2 edited scripts
  - repo: miurla/morphic
    commit: 0a0498e290dfa19352418ee3e5a33a1107eb6101
    vendor: ai
    sdk: 3.4.7
    upgrade:
      to: 4.0.4
      commit: f55da4391acf5fbda77618aaa72188b7eed1a590
      companions:
        "@ai-sdk/anthropic": 1.0.2
        "@ai-sdk/azure": 1.0.5
        "@ai-sdk/google": 1.0.3
        "@ai-sdk/openai": 1.0.4
  # focused, on 2025-05-19: imported by 25 of 32 edited scripts
  - repo: miurla/morphic
    commit: 216f4ff42e6c04a43766e915a3bcf92af215e74e
    vendor: ai
    sdk: 4.3.13
    upgrade:
      to: 5.0.0-alpha.2
      commit: 8f1728d8a43efe191e474677ec821aa3b3f725b7
      companions:
        "@ai-sdk/anthropic": 2.0.0-alpha.2
        "@ai-sdk/azure": 2.0.0-alpha.2
        "@ai-sdk/deepseek": 1.0.0-alpha.2
        "@ai-sdk/fireworks": 1.0.0-alpha.2
        "@ai-sdk/google": 2.0.0-alpha.2
        "@ai-sdk/groq": 2.0.0-alpha.2
        "@ai-sdk/openai": 2.0.0-alpha.2
        "@ai-sdk/xai": 2.0.0-alpha.2
  # focused, on 2026-01-31: imported by 5 of 5 edited scripts
  - repo: miurla/morphic
    commit: d416f315425a9966ec5f016a93f3a8f8a590f35e
    vendor: ai
    sdk: 5.0.93
    upgrade:
      to: 6.0.64
      commit: 96bb56114dfdccb20cdd2d4b37aab63e79cfc68c
      through: d4c30f0875720d6e5bb6ea7768e05a1e06f75f69
      companions:
        "@ai-sdk/anthropic": 3.0.33
        "@ai-sdk/gateway": 3.0.29
        "@ai-sdk/google": 3.0.18
        "@ai-sdk/openai": 3.0.23
        "@ai-sdk/react": 3.0.66
  # focused, on 2026-03-28: imported by 2 of 2 edited scripts
  - repo: miurla/morphic
    commit: 3b058049899d42d8b74b32a8f2ab436abe9bdfc7
    vendor: streamdown
    sdk: 1.2.0
    upgrade:
      to: 2.5.0
      commit: f627cd9dd4ab8f6af916947347c03a911d5bba2e
  # focused, on 2024-11-08: imported by 5 of 5 edited scripts
  - repo: modelcontextprotocol/inspector
    commit: 97b67ca1ae781c4b5fc2cff3b428b12d01eb6d68
    vendor: "@modelcontextprotocol/sdk"
    sdk: 0.1.0
    upgrade:
      to: 0.3.2
      commit: 171b59bec6655a481d025c248ae361f2fbc1c166
  # focused, on 2024-11-16: imported by 2 of 2 edited scripts
  - repo: modelcontextprotocol/inspector
    commit: 2bf84a3ef324ea482d1dd18a8a04c20a69164da1
    vendor: "@modelcontextprotocol/sdk"
    sdk: 0.4.0
    upgrade:
      to: 0.5.0
      commit: d1c9acffc2c9472caded869407b5096b93cf49ff
  # focused, on 2024-11-21: imported by 2 of 3 edited scripts
  - repo: modelcontextprotocol/inspector
    commit: 668448b0477c8d64a911f2b4c3ea740071f07d7c
    vendor: "@modelcontextprotocol/sdk"
    sdk: 0.5.0
    upgrade:
      to: 0.7.0
      commit: d567ff37e8fb8e8cb2de825c6a7c22aec2ac44ac
  # focused, on 2024-11-26: imported by 2 of 4 edited scripts
  - repo: modelcontextprotocol/inspector
    commit: b825784b8f40c5a4d666b656df7777ff8fbadd9a
    vendor: "@modelcontextprotocol/sdk"
    sdk: 0.7.0
    upgrade:
      to: 1.0.1
      commit: 2b79b6ffd46f9a468378c709386ae81b0c7e5e2f
      through: 722df4d7986721dda88d7fc0035c3a6e7c978fa0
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
  # focused, on 2023-01-02: imported by 7 of 9 edited scripts
  - repo: navikt/dinesykmeldte
    commit: 5dc6a029e48d2fc77eb5f91f3c4c9962a0148b24
    vendor: next
    sdk: 12.3.4
    upgrade:
      to: 13.1.0
      commit: 9c50def9e900ee69c43f777a61244b8b74f82512
      companions:
        eslint-config-next: 13.1.0
  # focused, on 2023-06-08: imported by 6 of 9 edited scripts
  - repo: navikt/dinesykmeldte
    commit: 31f2356c752706aaea83e9079cf990a5332bdbc2
    vendor: "@navikt/ds-react"
    sdk: 2.9.7
    upgrade:
      to: 4.0.0
      commit: be7d6952d099e6c4eae8fa6436126741c142d905
      companions:
        "@navikt/aksel-icons": 4.0.0
        "@navikt/ds-css": 4.0.0
        "@navikt/ds-icons": 3.4.3
        "@navikt/ds-tailwind": 4.0.0
  # focused, on 2023-06-27: imported by 6 of 7 edited scripts
  - repo: navikt/dinesykmeldte
    commit: a3dd7140327bc66cd882d1f39072f2ebce3842fd
    vendor: "@navikt/dinesykmeldte-sidemeny"
    sdk: 3.1.0
    upgrade:
      to: 4.0.0
      commit: f0f58a458e6a3f6e1e26a2e6411054b239e6d879
  # focused, on 2023-09-12: imported by 9 of 17 edited scripts
  - repo: navikt/dinesykmeldte
    commit: b75aa7d5ed23788afdbd03b78d14d58cef97142a
    vendor: "@navikt/ds-react"
    sdk: 4.10.2
    upgrade:
      to: 5.3.5
      commit: 1695df6824a8be52ea7008e0c82a38b07f7d522e
      companions:
        "@navikt/aksel-icons": 5.3.5
        "@navikt/ds-css": 5.3.5
        "@navikt/ds-tailwind": 5.3.5
  # focused, on 2024-04-11: imported by 4 of 7 edited scripts
  - repo: navikt/dinesykmeldte
    commit: 6d71778487abcc4cf19d579a1743460e9993128b
    vendor: "@navikt/ds-react"
    sdk: 5.18.3
    upgrade:
      to: 6.4.1
      commit: cd21be1336360e2a1a07dd0e5bba9ab183fe4292
      companions:
        "@navikt/aksel-icons": 6.4.1
        "@navikt/dinesykmeldte-sidemeny": 6.0.23
        "@navikt/ds-css": 6.4.1
        "@navikt/ds-tailwind": 6.4.1
        "@navikt/fnrvalidator": 2.0.7
  # focused, on 2024-07-29: imported by 2 of 2 edited scripts
  - repo: navikt/dinesykmeldte
    commit: 9959fe4a82a389bcba059ee42f129dab5ff0f918
    vendor: vitest
    sdk: 1.6.0
    upgrade:
      to: 2.0.4
      commit: be33abd5f652f18dfa8da475cfb83a5c1f03aba9
  # focused, on 2022-07-07: imported by 11 of 20 edited scripts
  - repo: navikt/sykmeldinger
    commit: 3aedaab982b060a9a0696a77e0a08f383c01d854
    vendor: react-hook-form
    sdk: 6.15.8
    upgrade:
      to: 7.33.1
      commit: 5825a17a00d39fe2eda196be69a878e615789760
  # focused, on 2023-10-28: imported by 2 of 3 edited scripts
  - repo: nelsonlaidev/nelsonlai.dev
    commit: de0ed22d3a854f0d76c5b774d4f44be92a3eb087
    vendor: next-auth
    sdk: 0.0.0-manual.ffd05533
    upgrade:
      to: 5.0.0-beta.3
      commit: ca07c7824137eca208c8d1c19a7e7e84587c6350
  # focused, on 2024-12-24: imported by 5 of 5 edited scripts
  - repo: nelsonlaidev/nelsonlai.dev
    commit: c8db6bde08fda7736ca841ad7840cc59d7b69210
    directory: packages/db
    vendor: drizzle-orm
    sdk: 0.33.0
    upgrade:
      to: 0.38.2
      commit: 957cce35bef6ca470a71ef747b87f2d223cb4278
  # focused, on 2020-04-05: imported by 2 of 2 edited scripts
  - repo: nestjs/terminus
    commit: 813053b8fe3d03cd6dd31be5a7460dfeb1ded905
    vendor: "@nestjs/common"
    sdk: 6.11.8
    upgrade:
      to: 7.0.0
      commit: 1384a28aa865e084f8bc01ba2e18790176fb6667
      companions:
        "@nestjs/core": 7.0.0
        "@nestjs/microservices": 7.0.0
        "@nestjs/platform-express": 7.0.0
        "@nestjs/platform-fastify": 7.0.0
        "@nestjs/testing": 7.0.0
        "@nestjs/websockets": 7.0.0
  # focused, on 2018-07-30: imported by 2 of 2 edited scripts
  - repo: netlify/cli
    commit: 8be9b8978ada1beb09897e3d3d7bafdf5a89d0dd
    vendor: p-wait-for
    sdk: 1.0.0
    upgrade:
      to: 2.0.0
      commit: b9e3ff22ef5711add05c256d5c644d668115fe4f
  # focused, on 2020-04-02: imported by 2 of 2 edited scripts
  - repo: netlify/cli
    commit: a045b58ecad0473857bc86a20ece4a25de6ad779
    vendor: "@netlify/build"
    sdk: 0.1.114
    upgrade:
      to: 0.2.3
      commit: adc2b024bda784bb81b7bbedd3827e6bbb8f00d2
      companions:
        "@netlify/config": 0.6.0
  # focused, on 2020-08-03: imported by 9 of 18 edited scripts
  - repo: netlify/cli
    commit: b8cae24c471e7f376ee7165cfcb2b4a004d995f2
    vendor: ava
    sdk: 1.4.1
    upgrade:
      to: 2.4.0
      commit: 566eed7d93075cc970c9da8de03b6596d943dfde
  # focused, on 2020-08-27: imported by 4 of 4 edited scripts
  - repo: netlify/cli
    commit: d62a1e6087e2864ee50de8e6aafe67970b6250f2
    vendor: execa
    sdk: 2.1.0
    upgrade:
      to: 3.4.0
      commit: c23f8553541e3a42822e667d3956e6dc5be2ac75
  # focused, on 2020-08-31: imported by 3 of 3 edited scripts
  - repo: netlify/cli
    commit: 60c221ce064e9f5377244ddd1ed0522eb5b2c887
    vendor: uuid
    sdk: 3.4.0
    upgrade:
      to: 8.3.0
      commit: 0b15b9c358102d8f58ea1b16606ad786fb0eaaaf
  # focused, on 2024-04-18: imported by 3 of 6 edited scripts
  - repo: npmgraph/npmgraph
    commit: 9cea88755d2636f5940534e8d62fc2daef30f05a
    vendor: simplur
    sdk: 3.0.1
    upgrade:
      to: 4.0.0
      commit: aa33b2ce59ff3436cfc5bf0cba60f7ec457a0e60
  # focused, on 2026-05-07: imported by 3 of 5 edited scripts
  - repo: npmgraph/npmgraph
    commit: 05c8db3e3f77a042d29996446671c7574f8a5951
    vendor: select-dom
    sdk: 9.5.0
    upgrade:
      to: 10.0.0
      commit: 38adc359157b7d7d629eb3651dd85ece524ac01c
  # focused, on 2026-07-02: imported by 2 of 2 edited scripts
  - repo: nuxt-ui-templates/chat
    commit: cb119d01a1b3ddf8bf3866ed499f1c2d0a91b620
    vendor: ai
    sdk: 6.0.214
    upgrade:
      to: 7.0.9
      commit: bcc920141a98af62ece0d66928c2401e8e3fe379
      companions:
        "@ai-sdk/anthropic": 4.0.4
        "@ai-sdk/gateway": 4.0.7
        "@ai-sdk/google": 4.0.3
        "@ai-sdk/openai": 4.0.4
        "@ai-sdk/vue": 4.0.9
  # focused, on 2023-07-10: imported by 2 of 4 edited scripts
  - repo: octokit/app.js
    commit: 0a4954d5f45300cbc46446310e35f43cec9f3422
    vendor: "@octokit/core"
    sdk: 4.2.4
    upgrade:
      to: 5.0.0
      commit: b329da20b3544a06ea59918f5b409748c843d82c
      companions:
        "@octokit/auth-app": 6.0.0
        "@octokit/auth-unauthenticated": 5.0.0
        "@octokit/oauth-app": 6.0.0
        "@octokit/plugin-paginate-rest": 8.0.0
        "@octokit/types": 11.1.0
        "@octokit/webhooks": 12.0.1
  # focused, on 2025-02-07: imported by 6 of 6 edited scripts
  - repo: octokit/app.js
    commit: 263247cca9cc457c67556b9b092e056108eae5a6
    vendor: fetch-mock
    sdk: 11.1.5
    upgrade:
      to: 12.3.0
      commit: efedb980037e48b6498aeb21d734c30a324c0c56
  # focused, on 2025-11-03: imported by 4 of 4 edited scripts
  - repo: openwallet-foundation-labs/ehr-wallet
    commit: 3154f8b9d5503f591e59de469b5e694e80a8b8df
    vendor: next
    sdk: 15.3.2
    upgrade:
      to: 16.0.1
      commit: 5e46486bdd9f868554e774984c9addb45a55ba40
      companions:
        eslint-config-next: 16.0.1
  # focused, on 2026-02-09: imported by 21 of 29 edited scripts
  - repo: pages-cms/pages-cms
    commit: ad67569bac9b4ee75adfcceec8758fa42e54bc63
    vendor: next
    sdk: 14.2.20
    upgrade:
      to: 16.1.6
      commit: a0929ef7f263d8cbe9991bf1cc8395b16cfe9d02
      companions:
        "@next/env": 16.1.6
        eslint-config-next: 16.1.6
  # focused, on 2026-02-10: imported by 8 of 10 edited scripts
  - repo: pages-cms/pages-cms
    commit: 33e9e66e1fa3a1cc2c8bee3f4591e04ad81da277
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.2.4
      commit: d4f62f0c23be681af04db3c6b82039a988c69b8c
      companions:
        "@types/react": 19.2.13
        "@types/react-dom": 19.2.3
        react-dom: 19.2.4
  # focused, on 2021-01-27: imported by 8 of 10 edited scripts
  - repo: pmndrs/drei
    commit: 19a03267c9385282500362df69dad77dddacc646
    vendor: three
    sdk: 0.123.0
    upgrade:
      to: 0.125.0
      commit: 487cb5aa5eabc73aec77768b46d2f0652e4893b5
  # focused, on 2022-02-09: imported by 3 of 3 edited scripts
  - repo: pmndrs/drei
    commit: b56e777964d638198e1e4d3c964e35977cc5d23c
    vendor: three
    sdk: 0.134.0
    upgrade:
      to: 0.137.5
      commit: 9e30790600ac3c2aa15efb1e8aa8c998dbfae69a
      companions:
        "@types/three": 0.137.0
  # focused, on 2022-03-28: imported by 2 of 2 edited scripts
  - repo: pmndrs/drei
    commit: f1c5fb5ad300c41af08ef84cd7836efae6362169
    vendor: three
    sdk: 0.137.5
    upgrade:
      to: 0.138.3
      commit: 764c17e26ce26b06f2faaf36431e7a64b0178b9d
      companions:
        "@types/three": 0.138.0
  # focused, on 2022-04-21: imported by 2 of 2 edited scripts
  - repo: pmndrs/drei
    commit: 90f9ffae3c8b81203b95906ef9b8e56d3f7fa242
    vendor: three
    sdk: 0.138.3
    upgrade:
      to: 0.139.2
      commit: bc6e3b0ddc5078cdd77e6385ffad0efa45dbf4d1
      through: f1381a4304340800e727753d37059532f48d8530
      companions:
        "@types/three": 0.139.0
  # focused, on 2022-10-28: imported by 2 of 2 edited scripts
  - repo: pmndrs/drei
    commit: e76310f0e385d1e48948a8d6de9b5a44aaa068bc
    vendor: three
    sdk: 0.139.2
    upgrade:
      to: 0.146.0
      commit: 860b192f1d50406705879e7cb4b5802b56c515bf
  # focused, on 2023-02-04: imported by 2 of 3 edited scripts
  - repo: pmndrs/drei
    commit: 6a05933f076fe8c03420cdc9f12efe4563bf7dc5
    vendor: three
    sdk: 0.146.0
    upgrade:
      to: 0.149.0
      commit: a55e8a8678b04f81e5be3b0b7ec74dd8120b23a5
      companions:
        "@types/three": 0.149.0
  # focused, on 2026-07-02: imported by 3 of 3 edited scripts
  - repo: ppetzold/nestjs-paginate
    commit: 5766478a8363a92271d6689e6ef8968a6aa61deb
    vendor: typeorm
    sdk: 0.3.28
    upgrade:
      to: 1.0.0
      commit: 8e44edaa2a97d7228ace6aa8d8b6be4e34505c61
  # focused, on 2018-02-03: imported by 2 of 2 edited scripts
  - repo: probot/probot
    commit: c8231b5b2ce01e3ccebb788772f85b77b1cae3d7
    vendor: bottleneck
    sdk: 1.16.0
    upgrade:
      to: 2.0.0
      commit: 2f3f434ab8bbc7dbe8585b22a84484e33afaa60d
  # focused, on 2019-05-22: imported by 2 of 2 edited scripts
  - repo: probot/probot
    commit: 8f86e8d1c82f7ac94899f97b0104fa9a8b7c5b48
    vendor: "@octokit/app"
    sdk: 2.2.4
    upgrade:
      to: 3.0.0
      commit: 232ce07ff16dc93d96ff8880f3d0ae95bb27dcd0
      through: fd6d6febf113d9be846785efceb2de812870b4fe
  # focused, on 2021-06-24: imported by 13 of 19 edited scripts
  - repo: probot/probot
    commit: be1711ee6d664f2e434831af2e028c43b3ad2391
    vendor: "@octokit/webhooks"
    sdk: 7.21.0
    upgrade:
      to: 9.8.4
      commit: 4b3ae0eee59c7ecf0348299b9c13fe87e516c740
  # focused, on 2025-01-30: imported by 6 of 6 edited scripts
  - repo: probot/probot
    commit: 40b8f9c86c9479da83505cd0abae8fdb6e7fc3ba
    vendor: fetch-mock
    sdk: 11.1.5
    upgrade:
      to: 12.2.0
      commit: 3185a800887652201b535875169525bc0a701d89
  # focused, on 2025-04-04: imported by 4 of 4 edited scripts
  - repo: probot/probot
    commit: 8ffd6dc4d99ef54ff1c330c5d209ded1e8b9f5f6
    vendor: express
    sdk: 4.21.2
    upgrade:
      to: 5.0.1
      commit: f6d4c3eae91a930f50036834db228af0c7453a2b
      companions:
        "@types/express": 5.0.1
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
  # focused, on 2019-12-18: imported by 3 of 3 edited scripts
  - repo: prymitive/karma
    commit: a21c92998703f562150a3a0ba598ab486a321e67
    directory: ui
    vendor: semver
    sdk: 6.3.0
    upgrade:
      to: 7.0.0
      commit: 1cbe481edd961342a938922de55aa604c7a2ce8f
  # focused, on 2020-03-31: imported by 3 of 3 edited scripts
  - repo: prymitive/karma
    commit: f6b6e119a8d7aae4b0193ba67a874dbb4c645095
    directory: ui
    vendor: react-popper
    sdk: 1.3.7
    upgrade:
      to: 2.0.0
      commit: 915439146823926d9632b6b628ca30d3e5d5f46d
  # focused, on 2021-04-03: imported by 2 of 2 edited scripts
  - repo: prymitive/karma
    commit: 2a0717728286c04d1daf8929e36075b9e3dbcd84
    directory: ui
    vendor: react-cool-dimensions
    sdk: 1.3.4
    upgrade:
      to: 2.0.0
      commit: 75ecb5f483ec03771abf56ddbd3524d716c34ac7
      through: c85a47ae13cf27656b498bb1290de0138a2c1d48
  # focused, on 2026-02-24: imported by 40 of 76 edited scripts
  - repo: prymitive/karma
    commit: b94fcbf0286d4db5fc345b3b66a43b3a2f631b97
    directory: ui
    vendor: "@testing-library/react"
    sdk: 12.1.5
    upgrade:
      to: 16.3.0
      commit: e372b7da644a649f77f698ca2a8b90be28a1edde
  # focused, on 2026-02-24: imported by 62 of 76 edited scripts
  - repo: prymitive/karma
    commit: b94fcbf0286d4db5fc345b3b66a43b3a2f631b97
    directory: ui
    vendor: react-dom
    sdk: 17.0.2
    upgrade:
      to: 19.1.0
      commit: e372b7da644a649f77f698ca2a8b90be28a1edde
      companions:
        "@types/react": 19.1.6
        "@types/react-dom": 19.1.6
        react: 19.1.0
  # focused, on 2026-04-29: imported by 10 of 11 edited scripts
  - repo: prymitive/karma
    commit: 894b4a5d2ae2aacdd9baec1b660c9db85c11c03a
    directory: ui
    vendor: copy-to-clipboard
    sdk: 3.3.3
    upgrade:
      to: 4.0.2
      commit: 0be1fff69e17bd5ef98d43edc918429f0f07293f
      through: 0329093114804ebcf72d669efaf6995b31c084ee
  # focused, on 2020-08-29: imported by 2 of 2 edited scripts
  - repo: raineorshine/npm-check-updates
    commit: 86628e1ed6aa231839704bb5c09dee347a33f391
    vendor: spawn-please
    sdk: 0.3.0
    upgrade:
      to: 0.4.1
      commit: a3e874a96df5abdb09d3ae97908f3808301a1dc5
  # focused, on 2022-07-09: imported by 4 of 5 edited scripts
  - repo: raineorshine/npm-check-updates
    commit: 5d7e9ac7a481e7dbf02a8cebb2386eaecf694a74
    vendor: strip-ansi
    sdk: 6.0.1
    upgrade:
      to: 7.0.1
      commit: e97c03af639803eb2b7a31bf240ee98402f53237
  # focused, on 2023-04-11: imported by 4 of 5 edited scripts
  - repo: raineorshine/npm-check-updates
    commit: a1b71b01f6ba62bdd4131c228525b7e7c829db8d
    vendor: rimraf
    sdk: 4.4.1
    upgrade:
      to: 5.0.0
      commit: 9b390ad74cbe90113e939daf0028212ab6498082
      through: 99b4bfe4ca464776343b675d6e6bdb8aa4995d10
  # focused, on 2023-11-05: imported by 21 of 23 edited scripts
  - repo: raineorshine/npm-check-updates
    commit: 8c7c8f6ae412d887f061fd9c942fe5ef69c066e3
    vendor: spawn-please
    sdk: 2.0.2
    upgrade:
      to: 3.0.0
      commit: d772cc7f8111dbb9c89315dab1a661ff5b3956d6
      through: 05d59459790a59721b4c68a9aac1430a4dc4b7f8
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
  # focused, on 2021-12-29: imported by 8 of 14 edited scripts
  - repo: reactiflux/reactibot
    commit: ebc3d1b6e1d115e3abaec55e7b3bba98d292f90e
    vendor: discord.js
    sdk: 12.5.1
    upgrade:
      to: 13.4.0
      commit: 4f600c763a50e057e2f1ea1c6db5a90e75905253
  # focused, on 2022-06-06: imported by 2 of 2 edited scripts
  - repo: reactiflux/reactibot
    commit: 141a96075e04ca0705598374d435718ff0d65a5b
    vendor: discord-api-types
    sdk: 0.29.0
    upgrade:
      to: 0.33.4
      commit: 15ad445abd9294cc3655c9409270177f817282d8
  # focused, on 2021-10-07: imported by 3 of 5 edited scripts
  - repo: remix-run/react-router-website
    commit: 7d57bb722e31341753658bbabd5433c8f4977499
    vendor: remix
    sdk: 0.0.0-experimental-5f57a94
    upgrade:
      to: 0.19.0-pre.1
      commit: d707b6a16c9921ac04b82db2039e11156464bddb
      companions:
        "@remix-run/dev": 0.19.0-pre.1
        "@remix-run/node": 0.19.0-pre.1
        "@remix-run/react": 0.19.0-pre.1
        "@remix-run/serve": 0.19.0-pre.1
  # focused, on 2022-07-15: imported by 4 of 4 edited scripts
  - repo: remix-run/react-router-website
    commit: 80fd58fcb74eaa9e9e6c89febe9e829c0d60d49e
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.2.0
      commit: 754e15b52e28695bade7144e8e1f19c6728df0c5
      companions:
        "@types/react": 18.0.15
        "@types/react-dom": 18.0.6
        react-dom: 18.2.0
  # focused, on 2024-09-20: imported by 2 of 2 edited scripts
  - repo: remix-run/react-router-website
    commit: 1d317052eb3f5b9e13ca6051ce1440524b505828
    vendor: "@remix-run/node"
    sdk: 0.0.0-nightly-4083f718a-20240906
    upgrade:
      to: 2.12.1
      commit: 03fa0b6fa9aa869d5fabb65f0bb1a6707e3365d4
      companions:
        "@remix-run/dev": 2.12.1
        "@remix-run/eslint-config": 2.12.1
        "@remix-run/react": 2.12.1
        "@remix-run/serve": 2.12.1
  # focused, on 2024-12-13: imported by 5 of 6 edited scripts
  - repo: remix-run/react-router-website
    commit: 3ae929812b42359bb65a588d4cd5a982cf00ecb3
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.0.0
      commit: a4298ced12f7fba76042dbff9bc810ab6f3d2740
      companions:
        "@types/react": 19.0.1
        "@types/react-dom": 19.0.2
        react-dom: 19.0.0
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
  # focused, on 2026-04-20: imported by 2 of 2 edited scripts
  - repo: remix-run/react-router-website
    commit: c6dd639337a5f228682b67f9a24e5f42e32588cb
    vendor: tar
    sdk: 6.2.1
    upgrade:
      to: 7.5.11
      commit: a4bc83f3245bf1509bc4237111bd2658133529c7
  # focused, on 2024-05-08: imported by 3 of 3 edited scripts
  - repo: riverqueue/riverui
    commit: 1b41c20c4016b35d3936561e13973ddb38f607f2
    directory: ui
    vendor: "@storybook/react"
    sdk: 7.6.17
    upgrade:
      to: 8.0.10
      commit: 990912fb32464dfc4930e0eb1d229d69154ed3a4
      companions:
        "@storybook/addon-essentials": 8.0.10
        "@storybook/addon-interactions": 8.0.10
        "@storybook/addon-links": 8.0.10
        "@storybook/addon-onboarding": 8.0.10
        "@storybook/addon-themes": 8.0.10
        "@storybook/blocks": 8.0.10
        "@storybook/react-vite": 8.0.10
        "@storybook/test": 8.0.10
        storybook: 8.0.10
  # focused, on 2025-04-07: imported by 3 of 5 edited scripts
  - repo: rybbit-io/rybbit
    commit: 7d754b381d05b7050ea4820840ef8dff2c27bd2b
    directory: client
    vendor: lucide-react
    sdk: 0.474.0
    upgrade:
      to: 0.487.0
      commit: 93b13d48e2e0dfce1bf58e9a2d672b16504b5093
  # focused, on 2022-08-09: imported by 4 of 5 edited scripts
  - repo: saleor/saleor-app-template
    commit: 5ffcbff6328111e94dc3e0c595df93f1a1f6e139
    vendor: "@saleor/app-sdk"
    sdk: 0.6.1
    upgrade:
      to: 0.8.0
      commit: 2dae3eb5ffaa75bf6f7d53e481067a230fea9e11
  # focused, on 2022-10-11: imported by 5 of 6 edited scripts
  - repo: saleor/saleor-app-template
    commit: 1e3de9d775f2715d988c4ef90aee9101ea30fb16
    vendor: "@saleor/app-sdk"
    sdk: 0.11.0
    upgrade:
      to: 0.12.2
      commit: 598d9427d1931c1290061943269b3680f11f7bb8
  # focused, on 2022-10-26: imported by 2 of 2 edited scripts
  - repo: saleor/saleor-app-template
    commit: 124960f51236554a77f509b1805a82c368956194
    vendor: "@saleor/app-sdk"
    sdk: 0.15.0
    upgrade:
      to: 0.18.0
      commit: 1a291dc36c3bc394952be0e935aec2d7ff852e3c
  # focused, on 2023-06-29: imported by 2 of 2 edited scripts
  - repo: saleor/saleor-app-template
    commit: 1b346d72f12681bd8d06bba41e0c3c55e20fb00e
    vendor: "@saleor/app-sdk"
    sdk: 0.37.4
    upgrade:
      to: 0.41.0
      commit: 8c64c5a098779a81516c93e584deb254d07741dd
  # focused, on 2024-03-05: imported by 3 of 3 edited scripts
  - repo: saleor/saleor-app-template
    commit: 6ea3eab26b6315849317a20e4173776a4034ac08
    vendor: "@saleor/app-sdk"
    sdk: 0.41.0
    upgrade:
      to: 0.50.0
      commit: c9dd50c8361004bab5df9efcbf339a41164c2c61
  # focused, on 2025-03-25: imported by 3 of 3 edited scripts
  - repo: saleor/saleor-app-template
    commit: 51e8272cf4a7c92a8b3f082bef7cfa2a4fcd4a67
    vendor: "@saleor/app-sdk"
    sdk: 0.51.0
    upgrade:
      to: 1.0.0
      commit: a3b5c706f89a29fbaad6b0c312000f61e610ea0b
  # focused, on 2022-07-21: imported by 5 of 7 edited scripts
  - repo: saleor/storefront
    commit: 3d761319af51d31e6334fea8d655452d445cb0ec
    directory: apps/saleor-app-checkout
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.2.0
      commit: bae0536bf3008563588cdf7bd15b739a0be9c0be
      companions:
        "@types/react": 18.0.15
        "@types/react-dom": 18.0.6
        react-dom: 18.2.0
  # focused, on 2022-09-27: imported by 11 of 17 edited scripts
  - repo: saleor/storefront
    commit: a145b64ad3dd6076dddbc0a5e696f4328fdef6b1
    directory: apps/saleor-app-checkout
    vendor: react-intl
    sdk: 5.24.6
    upgrade:
      to: 6.1.1
      commit: 70b88ec3857fc1a00834c70c44f0e9621b6cdba4
  # focused, on 2023-09-14: imported by 2 of 4 edited scripts
  - repo: sambecker/exif-photo-blog
    commit: 45a37c9421783a5eae4deb413552324dbc326f21
    vendor: "@vercel/blob"
    sdk: 0.11.0
    upgrade:
      to: 0.12.0
      commit: fb03a99cd01954b8d12e2484b02e33f72ce199ed
  # focused, on 2023-10-31: imported by 4 of 7 edited scripts
  - repo: sambecker/exif-photo-blog
    commit: fcf6f408f1a9c69e7e0788fa9593d23372aed351
    vendor: next-auth
    sdk: 0.0.0-manual.c885ac1d
    upgrade:
      to: 5.0.0-beta.3
      commit: 392e6e670302ab964fac0d746b4830eaf186aca1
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
  # focused, on 2026-05-21: imported by 5 of 6 edited scripts
  - repo: sanity-io/template-nextjs-personal-website
    commit: e5c093b35f5600f9744c6123cba1172cff9d3efb
    vendor: next-sanity
    sdk: 12.4.5
    upgrade:
      to: 13.0.2
      commit: e89514197187c3068df3c39d3635089ba77db96c
  # focused, on 2026-07-23: imported by 5 of 5 edited scripts
  - repo: sanity-io/template-nextjs-personal-website
    commit: 423dce7bba19d9ae51fc78ea450d3e379220b879
    vendor: "@sanity/icons"
    sdk: 3.8.0
    upgrade:
      to: 5.2.1
      commit: e12eef6e54dbb6648fc7c6b00c7a58824c7ece85
  # focused, on 2024-12-09: imported by 4 of 6 edited scripts
  - repo: satnaing/shadcn-admin
    commit: c96027bdead11c4465ed09cf702909a994d3c86f
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.0.0
      commit: 56b71aefba1bd1bd22975145639647fac41c9e7c
      through: 44cea342a902b8ee8b86a6e74227c7c397d94955
      companions:
        "@types/react": 19.0.1
        "@types/react-dom": 19.0.1
        react-dom: 19.0.0
  # focused, on 2025-07-21: imported by 10 of 11 edited scripts
  - repo: satnaing/shadcn-admin
    commit: d40cc1cd81c9e02cb52dabc39d9b8e1d0e22d9bc
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.0.5
      commit: b463e967d93b219d861e8db71ab6d5b04638fe2a
  # focused, on 2024-02-26: imported by 2 of 2 edited scripts
  - repo: senacor/azure-function-middleware
    commit: 224c9ee5c540670b9e2f42cac57c9f70c5ddd779
    vendor: jwt-decode
    sdk: 3.1.2
    upgrade:
      to: 4.0.0
      commit: 4578bdbd1008f8e090ac8cc3f7013cc0bb2c54f8
  # focused, on 2024-07-04: imported by 15 of 19 edited scripts
  - repo: senacor/azure-function-middleware
    commit: 0a6d703be3ff0dd26fca3ccf8224f52906f655ff
    vendor: "@azure/functions"
    sdk: 3.0.0
    upgrade:
      to: 4.4.0
      commit: 17eb10fd6a678d53f38540205e9a4389179b8f41
  # focused, on 2023-09-19: imported by 2 of 3 edited scripts
  - repo: sergiodxa/remix-i18next
    commit: 7ef6de56a2007429415a7d2fab65d32b64592465
    vendor: "@remix-run/react"
    sdk: 1.7.6
    upgrade:
      to: 2.0.0
      commit: 694706a06f6e5d67cb916c72abc1e3fa7c6b349d
      companions:
        "@remix-run/dev": 2.0.0
        "@remix-run/node": 2.0.0
        "@remix-run/server-runtime": 2.0.0
  # focused, on 2024-12-03: imported by 17 of 18 edited scripts
  - repo: shlinkio/shlink-dashboard
    commit: 38038e4d02195ec27d266e091710a20a87cd7e5a
    vendor: remix-auth
    sdk: 3.7.0
    upgrade:
      to: 4.0.0
      commit: d6098e158ee7bf0d853532ba4efaecfb32959a3a
  # focused, on 2025-02-11: imported by 2 of 2 edited scripts
  - repo: shlinkio/shlink-dashboard
    commit: baac58d36d5d6da389aff0ef3168b041d24490af
    vendor: "@shlinkio/shlink-js-sdk"
    sdk: 1.4.0
    upgrade:
      to: 2.0.0
      commit: 1d7adc5a840940ad0788eae3a6a753ed6559561d
      companions:
        "@shlinkio/shlink-web-component": 0.13.0
  # focused, on 2025-06-17: imported by 23 of 28 edited scripts
  - repo: shlinkio/shlink-dashboard
    commit: 8e19d0856f3301fad13de1a5444486b958a6214c
    vendor: "@shlinkio/shlink-frontend-kit"
    sdk: 0.9.13
    upgrade:
      to: 1.0.0
      commit: 4c1a65dfc16f1a8c24ccd7c85691204734f118ac
      companions:
        "@shlinkio/shlink-web-component": 0.15.0
  # focused, on 2025-06-19: imported by 4 of 4 edited scripts
  - repo: shlinkio/shlink-dashboard
    commit: 720d5b7467951104399b48f219f4ea1e6c45ae9c
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.1.0
      commit: bc075617f6033b607154cced6218c574afe711a8
      companions:
        "@types/react": 19.1.8
        "@types/react-dom": 19.1.6
        react-dom: 19.1.0
  # focused, on 2025-07-28: imported by 4 of 4 edited scripts
  - repo: shlinkio/shlink-dashboard
    commit: cbb54c01d65c8cb389277d437f4e57043803772d
    vendor: "@fortawesome/free-solid-svg-icons"
    sdk: 6.7.2
    upgrade:
      to: 7.0.0
      commit: 674c7a3aae3e39bd1b0fe72718d5f6e0e3541301
      companions:
        "@fortawesome/fontawesome-svg-core": 7.0.0
        "@fortawesome/free-brands-svg-icons": 7.0.0
        "@fortawesome/free-regular-svg-icons": 7.0.0
  # focused, on 2023-12-05: imported by 2 of 2 edited scripts
  - repo: shlinkio/shlink-frontend-kit
    commit: d98428e146fe679ac74fe5432951cb73161e4946
    vendor: vitest
    sdk: 0.34.6
    upgrade:
      to: 1.0.1
      commit: 8177159237223354ec5093e36b99ab8c006bfe36
      companions:
        "@vitest/coverage-v8": 1.0.1
  # focused, on 2026-07-27: imported by 2 of 2 edited scripts
  - repo: shlinkio/shlink-frontend-kit
    commit: 0160dd2c5ced460c34d70dcc9a5b7544d46f22ee
    vendor: "@shlinkio/eslint-config-js-coding-standard"
    sdk: 3.9.2
    upgrade:
      to: 4.0.0
      commit: e5b3fd3493955d44f9ab68d788ea4bf716c2d15c
  # focused, on 2023-08-19: imported by 4 of 5 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: 6b73fe336b58a3b611cf2fb7b29361272a837677
    vendor: "@shlinkio/shlink-web-component"
    sdk: 0.1.1
    upgrade:
      to: 0.3.0
      commit: 4ab9bfab01694413efff78fe8fcc39111ce3d02b
  # focused, on 2023-09-05: imported by 3 of 4 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: b71b14a4fdc0f11695ba88170f24d35fcacd656a
    vendor: "@shlinkio/shlink-frontend-kit"
    sdk: 0.2.1
    upgrade:
      to: 0.3.0
      commit: cd167f4078c45e19928f488bc1ceebeef9f19fb8
  # focused, on 2023-12-10: imported by 2 of 3 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: 44dc61ee913bff7b093a5483e340701150888691
    vendor: vitest
    sdk: 0.34.6
    upgrade:
      to: 1.0.2
      commit: 70629cb34f6a0445df2476777885de7ef651796c
      companions:
        "@vitest/coverage-v8": 1.0.2
  # focused, on 2025-05-09: imported by 2 of 4 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: 869708469dc86efdcabb94f7eb37631965d6f237
    vendor: "@shlinkio/shlink-frontend-kit"
    sdk: 0.8.13
    upgrade:
      to: 0.9.3
      commit: 03a0945a29bf0d832b4ae4314e925cff9509febc
      companions:
        "@shlinkio/shlink-web-component": 0.14.0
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
  # focused, on 2025-07-28: imported by 5 of 5 edited scripts
  - repo: shlinkio/shlink-web-client
    commit: 29081877fb6d2dde8b774a6f0b8aadd86a520bcb
    vendor: "@fortawesome/free-solid-svg-icons"
    sdk: 6.7.2
    upgrade:
      to: 7.0.0
      commit: 7d5b5c8ba16c85a77f1279f22a05f1bc55d55746
      companions:
        "@fortawesome/fontawesome-free": 7.0.0
        "@fortawesome/fontawesome-svg-core": 7.0.0
        "@fortawesome/free-brands-svg-icons": 7.0.0
        "@fortawesome/free-regular-svg-icons": 7.0.0
  # focused, on 2025-08-11: imported by 4 of 4 edited scripts
  - repo: sjdemartini/mui-tiptap
    commit: 2e3c9bd0f8f04129512c56676789f5be813b091f
    vendor: "@tiptap/react"
    sdk: 2.10.4
    upgrade:
      to: 3.1.0
      commit: 9b5fa4af5abfe09f33a301b9f2da7be855f0378a
      through: 7639b2b74d39e8ff3636e549cd4e46ce53f5d9c5
      companions:
        "@tiptap/core": 3.1.0
        "@tiptap/extension-blockquote": 3.1.0
        "@tiptap/extension-bold": 3.1.0
        "@tiptap/extension-bullet-list": 3.1.0
        "@tiptap/extension-code": 3.1.0
        "@tiptap/extension-code-block": 3.1.0
        "@tiptap/extension-collaboration": 3.1.0
        "@tiptap/extension-color": 3.1.0
        "@tiptap/extension-document": 3.1.0
        "@tiptap/extension-dropcursor": 3.1.0
        "@tiptap/extension-font-family": 3.1.0
        "@tiptap/extension-gapcursor": 3.1.0
        "@tiptap/extension-hard-break": 3.1.0
        "@tiptap/extension-heading": 3.1.0
        "@tiptap/extension-highlight": 3.1.0
        "@tiptap/extension-history": 3.1.0
        "@tiptap/extension-horizontal-rule": 3.1.0
        "@tiptap/extension-image": 3.1.0
        "@tiptap/extension-italic": 3.1.0
        "@tiptap/extension-link": 3.1.0
        "@tiptap/extension-list-item": 3.1.0
        "@tiptap/extension-mention": 3.1.0
        "@tiptap/extension-ordered-list": 3.1.0
        "@tiptap/extension-paragraph": 3.1.0
        "@tiptap/extension-placeholder": 3.1.0
        "@tiptap/extension-strike": 3.1.0
        "@tiptap/extension-subscript": 3.1.0
        "@tiptap/extension-superscript": 3.1.0
        "@tiptap/extension-table": 3.1.0
        "@tiptap/extension-table-cell": 3.1.0
        "@tiptap/extension-table-header": 3.1.0
        "@tiptap/extension-table-row": 3.1.0
        "@tiptap/extension-task-item": 3.1.0
        "@tiptap/extension-task-list": 3.1.0
        "@tiptap/extension-text": 3.1.0
        "@tiptap/extension-text-align": 3.1.0
        "@tiptap/extension-text-style": 3.1.0
        "@tiptap/extension-underline": 3.1.0
        "@tiptap/pm": 3.1.0
        "@tiptap/starter-kit": 3.1.0
        "@tiptap/suggestion": 3.1.0
  # focused, on 2026-04-16: imported by 3 of 3 edited scripts
  - repo: sjdemartini/mui-tiptap
    commit: 41f8871bd7e2f774c758c67ec730f93fb79ca6e3
    vendor: "@mui/material"
    sdk: 7.3.2
    upgrade:
      to: 9.0.0
      commit: a7428fc1d5b0e16b30448525a56c1c25ddd6c32b
      companions:
        "@mui/icons-material": 9.0.0
  # focused, on 2023-03-07: imported by 39 of 47 edited scripts
  - repo: stegripe/rawon
    commit: 7601cddaaf0ce4f84281ce650fcd17f3f2716c04
    vendor: discord.js
    sdk: 13.12.0
    upgrade:
      to: 14.6.0
      commit: 8f8763a29a3b93158adc06a6a0982f8a8c1da540
  # focused, on 2025-04-15: imported by 6 of 9 edited scripts
  - repo: steveiliop56/tinyauth
    commit: b24aab17b1e1e363a347f6f9ae54e630a14b47fe
    directory: frontend
    vendor: "@tanstack/react-query"
    sdk: 4.36.1
    upgrade:
      to: 5.0.0
      commit: 7413b3f931002ad3566c3fd53aae47b2e0ea35c3
  # focused, on 2022-10-10: imported by 10 of 12 edited scripts
  - repo: stonith404/pingvin-share
    commit: 68ce8af197598f7c4a729bab8081904f01002b6b
    directory: frontend
    vendor: "@mantine/core"
    sdk: 4.2.1
    upgrade:
      to: 5.5.4
      commit: db7edc4cd67547570e38d77a51c21927c15f4c0c
      companions:
        "@mantine/dropzone": 5.5.4
        "@mantine/form": 5.5.4
        "@mantine/hooks": 5.5.4
        "@mantine/modals": 5.5.4
        "@mantine/next": 5.5.4
        "@mantine/notifications": 5.5.4
  # focused, on 2022-10-31: imported by 5 of 8 edited scripts
  - repo: stonith404/pingvin-share
    commit: 880ad85a1e111376e2654e9dd9682911f210ac96
    directory: frontend
    vendor: next
    sdk: 12.3.1
    upgrade:
      to: 13.0.0
      commit: 43299522ee306aa390ec5dd8f7e94588ad317f2c
      companions:
        eslint-config-next: 13.0.0
  # focused, on 2023-01-13: imported by 2 of 4 edited scripts
  - repo: stonith404/pingvin-share
    commit: 16b697053aac75e95a604d2c4bcf5c6d69311e23
    directory: backend
    vendor: "@nestjs/jwt"
    sdk: 9.0.0
    upgrade:
      to: 10.0.1
      commit: 76088cc76aedae709f06deaee2244efcf6a22bed
  # focused, on 2023-03-10: imported by 5 of 5 edited scripts
  - repo: stonith404/pingvin-share
    commit: 3ad6b03b6bd80168870049582683077b689fa548
    directory: frontend
    vendor: "@mantine/core"
    sdk: 5.10.0
    upgrade:
      to: 6.0.1
      commit: 0455ba1bc11e8ec5f9de3e537e9dcbeab1aa32df
      companions:
        "@mantine/dropzone": 6.0.1
        "@mantine/form": 6.0.1
        "@mantine/hooks": 6.0.1
        "@mantine/modals": 6.0.1
        "@mantine/next": 6.0.1
        "@mantine/notifications": 6.0.1
  # focused, on 2018-12-10: imported by 30 of 33 edited scripts
  - repo: stoplightio/prism
    commit: 8afa63ace3321a7d7dcb32738d082929a1c3b0d2
    vendor: "@stoplight/types"
    sdk: 1.0.4
    upgrade:
      to: 3.0.0
      commit: 788a20bd8e36a911ef1a09465d67e9bfea2557e7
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
  # focused, on 2023-04-15: imported by 2 of 2 edited scripts
  - repo: stoplightio/prism
    commit: 53d60521cafaa877e7495909aa7bb62aceb1b638
    vendor: fast-xml-parser
    sdk: 3.20.3
    upgrade:
      to: 4.2.0
      commit: 32924f51e98801f4bf07ed17f7881a4a4ce1d356
  # focused, on 2023-10-30: imported by 3 of 3 edited scripts
  - repo: stoplightio/prism
    commit: 366f3612f84bec1b47eac43bdd573c2853b5e7d0
    vendor: "@stoplight/types"
    sdk: 13.15.0
    upgrade:
      to: 14.0.0
      commit: ff3009681158a03f13f1d44cb4d29f01dc07ed00
      companions:
        "@stoplight/http-spec": 6.0.2
  # focused, on 2026-03-27: imported by 18 of 19 edited scripts
  - repo: stoplightio/prism
    commit: fe98155ec3a1a1073c7621f03379188665612402
    directory: packages/http
    vendor: "@faker-js/faker"
    sdk: 6.3.1
    upgrade:
      to: 10.4.0
      commit: 7e3e8912e4fe96125941825024e018fb65162b03
  # focused, on 2024-02-16: imported by 5 of 6 edited scripts
  - repo: stripe/stripe-commercetools-connect-app
    commit: 2214b3edf7dba7fa9b4d68bb74e33d58675a73a3
    directory: processor
    vendor: "@commercetools/connect-payments-sdk"
    sdk: 0.0.7
    upgrade:
      to: 0.1.0
      commit: 49efe42fb4862e19d4b2abfa9814259852512562
  # focused, on 2024-03-13: imported by 3 of 5 edited scripts
  - repo: stripe/stripe-commercetools-connect-app
    commit: b0f9d912aabfac4457fd1be52bdc54c69c9e63d4
    directory: processor
    vendor: "@commercetools/connect-payments-sdk"
    sdk: 0.2.0
    upgrade:
      to: 0.3.0
      commit: 3aa6a1df90bf7fbf84f4f1dcbd1c51140db929f8
  # focused, on 2024-04-22: imported by 2 of 2 edited scripts
  - repo: stripe/stripe-commercetools-connect-app
    commit: c918a414ffa1cba5f031f01bb564a4948ca02fb6
    directory: processor
    vendor: "@commercetools/connect-payments-sdk"
    sdk: 0.5.0
    upgrade:
      to: 0.6.0
      commit: a5e2222964a9d81599f02fc8a504ac2bc42e0b89
  # focused, on 2024-09-02: imported by 2 of 4 edited scripts
  - repo: stripe/stripe-commercetools-connect-app
    commit: 8713319a328921265d3f1f7f83f56d7b1e355b52
    directory: processor
    vendor: "@commercetools/connect-payments-sdk"
    sdk: 0.8.2
    upgrade:
      to: 0.9.0
      commit: f5ce510cc58eb6010c0a252aa18fa07a38481f10
  # focused, on 2023-10-18: imported by 2 of 3 edited scripts
  - repo: supabase/stripe-sync-engine
    commit: 5e9450e7762e298e2eb020cfaaefc609312f0566
    vendor: stripe
    sdk: 13.10.0
    upgrade:
      to: 14.0.0
      commit: c7441037d423d62efa4a48645ced57f1bda351c8
  # focused, on 2024-10-27: imported by 4 of 6 edited scripts
  - repo: tale/headplane
    commit: a8abd37e3a816d58b697dd5da457de2cc2117d2f
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.0.0-beta-26f2496093-20240514
      commit: 808b01c5d753ad8056b6fabdefea7f349588fb41
      through: 12754bd0aa5c1971b231920c136c3d6367762bff
      companions:
        react-dom: 19.0.0-beta-26f2496093-20240514
  # focused, on 2026-06-20: imported by 3 of 3 edited scripts
  - repo: tale/headplane
    commit: 5d6eef5843a384908662275bc74eebc1a5a60967
    vendor: "@react-router/dev"
    sdk: 7.18.0
    upgrade:
      to: 8.0.1
      commit: 846c030bc1f19d9adf8f47d354eb3887ac5d17ad
      companions:
        "@react-router/node": 8.0.1
        react-router: 8.0.1
  # focused, on 2023-11-10: imported by 6 of 6 edited scripts
  - repo: tearingItUp786/blog
    commit: bb250f0a6d48a16ee37e40601df0a435dab56a28
    vendor: "@remix-run/node"
    sdk: 1.18.0
    upgrade:
      to: 2.2.0
      commit: 5f54d7855bf366103b1f38aabaf8e9dfc768fa6c
      companions:
        "@remix-run/css-bundle": 2.2.0
        "@remix-run/dev": 2.2.0
        "@remix-run/eslint-config": 2.2.0
        "@remix-run/react": 2.2.0
        "@remix-run/serve": 2.2.0
        remix: 2.2.0
  # focused, on 2026-02-14: imported by 4 of 4 edited scripts
  - repo: tearingItUp786/blog
    commit: 8bd932f733c1bf0d6fa0b8ec7ddd05230f4daee6
    vendor: "@sentry/remix"
    sdk: 7.120.3
    upgrade:
      to: 10.38.0
      commit: 13b9e4c39e0a80361844b2befc60885411a0a324
      through: 26e819aba215ad926a6c8788dfbddb22adf94422
      companions:
        "@sentry/vite-plugin": 4.9.1
  # focused, on 2026-02-14: imported by 2 of 3 edited scripts
  - repo: tearingItUp786/blog
    commit: 26e819aba215ad926a6c8788dfbddb22adf94422
    vendor: remix-utils
    sdk: 8.2.0
    upgrade:
      to: 9.0.1
      commit: c44ba767a53ed2c96861eb4ca59fe45993ab8328
  # focused, on 2026-02-14: imported by 2 of 3 edited scripts
  - repo: tearingItUp786/blog
    commit: 26e819aba215ad926a6c8788dfbddb22adf94422
    vendor: zod
    sdk: 3.24.2
    upgrade:
      to: 4.3.6
      commit: c44ba767a53ed2c96861eb4ca59fe45993ab8328
  # focused, on 2026-02-21: imported by 6 of 11 edited scripts
  - repo: tearingItUp786/blog
    commit: 7cf079fca5b13ca8c7ae46c8e84846c7fffba1ea
    vendor: tailwind-merge
    sdk: 1.14.0
    upgrade:
      to: 3.5.0
      commit: 8a89f3f2ad73b9bb541c5c68cf2ff2aca16978bb
  # focused, on 2026-02-21: imported by 3 of 4 edited scripts
  - repo: tearingItUp786/blog
    commit: 6fd6a24675fac73a47fe8b56da40957da08dad10
    vendor: algoliasearch
    sdk: 4.24.0
    upgrade:
      to: 5.49.0
      commit: 26ce1ee8214045fc8d9db96b473c4f8d5dafdd28
  # focused, on 2025-01-01: imported by 2 of 2 edited scripts
  - repo: thedevs-network/kutt
    commit: 2f91020d4f84eef558c5ec38308add1823c6d86e
    vendor: nanoid
    sdk: 2.1.11
    upgrade:
      to: 3.3.8
      commit: 2afc1186ad03d9247843af718d5d1996a7f74f40
  # focused, on 2023-07-16: imported by 13 of 13 edited scripts
  - repo: timlrx/tailwind-nextjs-starter-blog
    commit: d61487efa4d5e18569edbfeadf3aa312084fb1c9
    vendor: pliny
    sdk: 0.0.10
    upgrade:
      to: 0.1.0-beta.3
      commit: 20704c9f75a3ad345ca65aec04d4a6e917709076
  # focused, on 2025-07-14: imported by 3 of 3 edited scripts
  - repo: turkerdev/fastify-type-provider-zod
    commit: d96bcd24149d6ed4608494fb266cdb027dada79e
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.0.5
      commit: 011440dd76bb064dfc57fca5180de2613b506e6a
      through: 708da10d3da3d2b9d4f8a7f7a41d8faf98330622
  # focused, on 2018-02-28: imported by 5 of 6 edited scripts
  - repo: typegoose/typegoose
    commit: 4e80f65833a3d56070546c406c24ed4905d91469
    vendor: mongoose
    sdk: 4.11.1
    upgrade:
      to: 5.0.7
      commit: defc62df482e9ec3331aeb237d15ccb426f54ae5
      through: 032ee55c8b5b12ab83f83ca1eb1b160b03abe390
      companions:
        "@types/mongoose": 5.0.3
  # focused, on 2023-03-03: imported by 3 of 5 edited scripts
  - repo: typegoose/typegoose
    commit: a63802810bdf75aea01574553653389409b44043
    vendor: mongoose
    sdk: 6.10.0
    upgrade:
      to: 7.0.0
      commit: 0e06ec97d18e099026597e2a31d3ca15fbe388e7
      through: b3df45987778e66aea1a6a4ec1d90c0611b133d3
  # focused, on 2023-11-03: imported by 2 of 2 edited scripts
  - repo: typegoose/typegoose
    commit: e352ebf3950dbabbf6540c6d0c9f07eb53d5d4ce
    vendor: mongoose
    sdk: 7.6.3
    upgrade:
      to: 8.0.0
      commit: fc16e8136df8f6f7890078462504b329c8f0c96f
  # focused, on 2022-02-12: imported by 11 of 15 edited scripts
  - repo: typescript-community/community-bot
    commit: 797e7f7a53e5c7837f3e9914bf2741113fa48fde
    vendor: cookiecord
    sdk: 0.5.18
    upgrade:
      to: 0.8.18
      commit: 1eee34f615840f48802dedc04e0eed9794db8652
  # focused, on 2022-11-26: imported by 7 of 7 edited scripts
  - repo: typestack/routing-controllers
    commit: 547fb4a77c3848eff98100da8bd062f37efdc982
    vendor: class-transformer
    sdk: 0.3.1
    upgrade:
      to: 0.5.1
      commit: 6c490e073dfea1d2afcbad7c644fc0fdec8e6692
  # focused, on 2022-11-26: imported by 4 of 7 edited scripts
  - repo: typestack/routing-controllers
    commit: 547fb4a77c3848eff98100da8bd062f37efdc982
    vendor: class-validator
    sdk: 0.12.2
    upgrade:
      to: 0.13.2
      commit: 6c490e073dfea1d2afcbad7c644fc0fdec8e6692
  # focused, on 2023-01-23: imported by 10 of 12 edited scripts
  - repo: umami-software/umami
    commit: 91af593ff56cbda689ba3a21362d879cb91392cd
    vendor: react-basics
    sdk: 0.53.0
    upgrade:
      to: 0.55.0
      commit: cdd54df8f69c7209f85c2a312ee25f5b8426917c
  # focused, on 2023-01-25: imported by 29 of 36 edited scripts
  - repo: umami-software/umami
    commit: fbccf4d3af91b1da3813f7f935674f3b63b7d377
    vendor: react-basics
    sdk: 0.55.0
    upgrade:
      to: 0.62.0
      commit: 7725b5c1295ff206b4c03a2f6f48f7ce5b13e768
  # focused, on 2023-03-15: imported by 3 of 6 edited scripts
  - repo: umami-software/umami
    commit: 3823705fc6810582d56d90bc92142b5ce8a81417
    vendor: react-basics
    sdk: 0.72.0
    upgrade:
      to: 0.73.0
      commit: c1d3e9ec6757d4f67265486968e4ef1fc0702df9
  # focused, on 2023-03-22: imported by 2 of 4 edited scripts
  - repo: umami-software/umami
    commit: 8532c673fea8278f456c957e7b0dc7cb25ff94e6
    vendor: react-basics
    sdk: 0.73.0
    upgrade:
      to: 0.74.0
      commit: f3e1f18e1b1f8c19aa6152b8970ecf3dcbc23195
  # focused, on 2023-04-12: imported by 6 of 9 edited scripts
  - repo: umami-software/umami
    commit: f84e41e198ce1dc65c4c763ffbb19ce83a93017c
    vendor: react-basics
    sdk: 0.75.0
    upgrade:
      to: 0.76.0
      commit: e2fcd40c2b9309df3564d36c8e5ca413ae412071
  # focused, on 2023-04-13: imported by 11 of 12 edited scripts
  - repo: umami-software/umami
    commit: 4a1c6f40a659dd66b673105e2340aac0a710a0bf
    vendor: react-basics
    sdk: 0.76.0
    upgrade:
      to: 0.77.0
      commit: b32ced55019e39390b658c931659eba8ea48997a
  # focused, on 2023-11-15: imported by 2 of 3 edited scripts
  - repo: unkeyed/unkey
    commit: 070022c56044deb86251cc1d325c98e735c35fec
    directory: apps/web
    vendor: "@chronark/zod-bird"
    sdk: 0.2.2
    upgrade:
      to: 0.3.0
      commit: 6ab0abbaddf12c8e08163018e72808bad6c14175
  # focused, on 2023-11-28: imported by 15 of 24 edited scripts
  - repo: unkeyed/unkey
    commit: 05d75fd5730122a0581459ca730e0f5c48e59c1f
    directory: apps/web
    vendor: next
    sdk: 13.5.2
    upgrade:
      to: 14.0.3
      commit: 5e73512620e001b3aeada161b2090400fe1803db
  # focused, on 2024-11-21: imported by 4 of 4 edited scripts
  - repo: unkeyed/unkey
    commit: 039cf73dedc00c488fa6f3d15988777f620fcea3
    directory: apps/engineering
    vendor: fumadocs-ui
    sdk: 13.4.10
    upgrade:
      to: 14.4.0
      commit: 500e8c1291b64bdc1a40260a0d787f9511b73221
  # focused, on 2025-09-19: imported by 25 of 26 edited scripts
  - repo: unkeyed/unkey
    commit: 86134f410b633443b56eed8fa3e704bac8ca3f41
    directory: internal/proto
    vendor: "@bufbuild/protobuf"
    sdk: 1.10.0
    upgrade:
      to: 2.8.0
      commit: 11fbac5ba34105b99e4b84fb02e6a259ca98c4f6
  # focused, on 2026-01-02: imported by 24 of 26 edited scripts
  - repo: unkeyed/unkey
    commit: 4177fb47176b1cbbcf28080866d7e5f038889f41
    directory: internal/db
    vendor: drizzle-orm
    sdk: 0.44.5
    upgrade:
      to: 0.45.1
      commit: ccfc028d326c26bc354d236a244c1ba2fc197515
  # focused, on 2025-03-08: imported by 3 of 4 edited scripts
  - repo: usesend/useSend
    commit: d7239d66166be2d88d61ea68083ed4c0ccbbc29d
    directory: apps/web
    vendor: "@prisma/client"
    sdk: 5.11.0
    upgrade:
      to: 6.3.1
      commit: 9c5da6dca6c033b36144a3d1867c4bef5036283d
      companions:
        prisma: 6.3.1
  # focused, on 2024-11-12: imported by 3 of 5 edited scripts
  - repo: vercel/chatbot
    commit: 871c3060042933cc6f7aaea75e799aa899036026
    vendor: ai
    sdk: 3.4.33
    upgrade:
      to: 4.0.0-canary.9
      commit: e6806aaa542c831e874681a50df39fe26c59d25e
      through: b8643353c091b30b5b4dd96aebf57a5f57521e0f
      companions:
        "@ai-sdk/openai": 1.0.0-canary.3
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
  # focused, on 2025-11-29: imported by 7 of 7 edited scripts
  - repo: vercel/chatbot
    commit: a3802348fa8ba5292fc481922d6d4a28ad9462eb
    vendor: next
    sdk: 15.3.0-canary.31
    upgrade:
      to: 16.0.5
      commit: e90a6ee209601927d192b7db891db91146fd6304
  # focused, on 2025-12-19: imported by 22 of 42 edited scripts
  - repo: vercel/chatbot
    commit: 6e5b883cf2d6ab8e96047c8f2284664bd24875f7
    vendor: ai
    sdk: 5.0.108
    upgrade:
      to: 6.0.0-beta.159
      commit: 4d3ba8d9fefab99c2efc5620662ce62598870d50
      through: 9d5d8a3ea7968522a37ab1cc145a6c0ef8a9dd2e
      companions:
        "@ai-sdk/provider": 3.0.0-beta.27
        "@ai-sdk/react": 3.0.0-beta.162
  # focused, on 2026-07-06: imported by 3 of 3 edited scripts
  - repo: vercel/chatbot
    commit: 2397c783b505997a09968c4619ec42dc450cc705
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.3.5
      commit: 41092c514c5818b97131c0babea3ea9e7453d332
  # focused, on 2026-04-23: imported by 2 of 2 edited scripts
  - repo: vitorvasc/opentelemetry-ecosystem-explorer
    commit: 91cb59549c4f51a2f18181549b210d1bd07efa27
    directory: ecosystem-explorer
    vendor: lucide-react
    sdk: 0.577.0
    upgrade:
      to: 1.8.0
      commit: ede25ab7d24bfcd442a4dd181c33b85cb216b83b
  # focused, on 2024-05-13: imported by 3 of 3 edited scripts
  - repo: wasp-lang/open-saas
    commit: 7f431e823bd16510ccb41d790527ce07e75305f0
    directory: blog
    vendor: "@astrojs/starlight"
    sdk: 0.13.0
    upgrade:
      to: 0.22.2
      commit: 03ca9d570085cbd28f916cdffa0b16a9defa5a4a
      companions:
        "@astrojs/check": 0.6.0
  # focused, on 2024-12-04: imported by 6 of 6 edited scripts
  - repo: wasp-lang/open-saas
    commit: fd509b201070e486b4d05067167d80ad8d93f25e
    vendor: "@astrojs/starlight"
    sdk: 0.22.2
    upgrade:
      to: 0.29.2
      commit: 54b4141820d2522c5dff7cdc8b509aadccfbab2b
      companions:
        "@astrojs/check": 0.9.4
  # focused, on 2024-12-04: imported by 4 of 6 edited scripts
  - repo: wasp-lang/open-saas
    commit: fd509b201070e486b4d05067167d80ad8d93f25e
    vendor: starlight-blog
    sdk: 0.7.1
    upgrade:
      to: 0.15.0
      commit: 54b4141820d2522c5dff7cdc8b509aadccfbab2b
  # focused, on 2025-07-29: imported by 4 of 5 edited scripts
  - repo: wasp-lang/open-saas
    commit: 3a8eca118a950d1ddf9a47cd9ba7e36b40d28d04
    directory: template/app
    vendor: stripe
    sdk: 11.15.0
    upgrade:
      to: 18.1.0
      commit: 19dbc1b4eee9e9658ce4478223af709e7ef65577
  # focused, on 2026-03-13: imported by 9 of 9 edited scripts
  - repo: wasp-lang/open-saas
    commit: bb9490a6c58780a6d058a2cae2a6e362245df0f4
    directory: template/app
    vendor: zod
    sdk: 3.25.76
    upgrade:
      to: 4.3.6
      commit: 8a31b0deed32151ac99079879af84802cd991d84
  # focused, on 2025-12-31: imported by 2 of 2 edited scripts
  - repo: wei/socialify
    commit: a4782705076144332a7ca53d4d35afdcd0ddb93e
    vendor: simple-icons
    sdk: 15.22.0
    upgrade:
      to: 16.3.0
      commit: 82318706ac78e64ba3d99129fdc41e0c44570c0c
  # focused, on 2022-05-22: imported by 2 of 2 edited scripts
  - repo: wtchnm/Vitamin
    commit: 4f69d7f75dddbbce7d1d14c0c7380ca6672a9b04
    vendor: "@testing-library/user-event"
    sdk: 13.5.0
    upgrade:
      to: 14.2.0
      commit: 2cfd2bf94c4d12d9144e4ef2e4e9be6fd3d7f364
  # focused, on 2022-08-14: imported by 4 of 8 edited scripts
  - repo: wtchnm/Vitamin
    commit: b666baf6390f22c6a8833a899021d335bfb5d15b
    vendor: react
    sdk: 17.0.2
    upgrade:
      to: 18.2.0
      commit: 58583a74facfeff92abe4091f25d5e0710b29c25
      companions:
        "@types/react": 18.0.17
        "@types/react-dom": 18.0.6
        react-dom: 18.2.0
  # focused, on 2025-06-22: imported by 6 of 12 edited scripts
  - repo: zaidmukaddam/scira
    commit: 70896fc1383e27718d550c2abe47043669de38cd
    vendor: react
    sdk: 18.3.1
    upgrade:
      to: 19.1.0
      commit: 612e23526d66e3144258affa2be198b70cd9295f
      through: 936c453bb0295f7bd59b7410c17186be6f9f95e8
      companions:
        react-dom: 19.1.0

# Left out, of 20439 cases:
# 1501 types-only: only an @types package moved
# 8449 development-tool: a development dependency, and no script that imports it was edited
# 2883 too-large: its folder has more scripts than the limit
# 6140 few-edits: its commits edit fewer scripts that import it than the limit
# 11 repeat: the same folder makes the same upgrade again
# 197 repository-full: its repository has its limit
# 858 recipe-full: the recipe has its limit
