# The sample on which docs/real-releases.md measures how complete labels are.
# They follow those of installed-upgrades.yaml in its order, with at most two of a package and four of a repository.
name: held-out-upgrades
origins: [release]
sources:
  - repo: ghostfolio/ghostfolio
    commit: "347d7efee5edc97cbe75e098cda06053dd260b92"
    vendor: "chartjs-chart-treemap"
    upgrade: { to: "4.2.0", commit: "5b80e62ec8ed46df5362a29236efd2b4f3c8a502" }
  - repo: ghostfolio/ghostfolio
    commit: "511a2d6d0de16b7b2fbb6cdfcac94bdbc2da6c4f"
    vendor: "chartjs-chart-treemap"
    upgrade: { to: "3.1.0", commit: "59f84aa46f83d6a32b93d99bee7c5adece395b6d" }
  - repo: felixmosh/bull-board
    commit: "7b6297eaab58bb5b2025ffcf3dd4de384e53cf28"
    directory: packages/ui
    vendor: "recharts"
    upgrade: { to: "3.8.1", commit: "f2377ab2019f377a0210279aff319f35e09cbd59" }
  - repo: ghostfolio/ghostfolio
    commit: "8701b605ccce35ba8769d36662b841fec42722bd"
    vendor: "@openrouter/ai-sdk-provider"
    upgrade: { to: "3.0.0", commit: "4506b9c8a7ea2bb9b0e32809590a3422466f328f" }
  - repo: hedgedoc/hedgedoc
    commit: "f8984c92cca61f35710ced68d4268510f35691cc"
    directory: backend
    vendor: "uuid"
    upgrade: { to: "11.0.3", commit: "0bb09a15974cc2aa2a002ea37135488b34f38caa" }
  - repo: felixmosh/bull-board
    commit: "f617cca54c403d3a5b1ebaca232f3e1f4ea93b8f"
    directory: examples/with-auth
    vendor: "bull-board"
    upgrade: { to: "2.0.0", commit: "335fa6176c7a95da9613fce5c95e6510697ae5d0" }
  - repo: felixmosh/bull-board
    commit: "e2436fbbe28dcc486073ffc476e76b409ef61754"
    directory: packages/hapi
    vendor: "ejs"
    upgrade: { to: "5.0.2", commit: "01079ca5f72d59c01fcd491dc803a88afa02dcc9" }
  - repo: hyperdxio/hyperdx
    commit: "bbc29859d45f199e70172477c840ef3265fa16be"
    directory: packages/api
    vendor: "http-proxy-middleware"
    upgrade: { to: "4.0.0", commit: "0497ca5dd765445f3cda182be43f5b2e0d35d89d" }
  - repo: cinnyapp/cinny
    commit: "043012e809a262a9453f1c81dddee183407ddf01"
    vendor: "matrix-js-sdk"
    upgrade: { to: "34.4.0", commit: "c6a8fb1117d2ec52545d96f8a2fa7e291d8aada5" }
  - repo: TaloDev/backend
    commit: "5c2a26a78ef3ab4c4bdeafccca2fe11859bf2b0f"
    vendor: "koa-helmet"
    upgrade: { to: "9.0.0", commit: "dc28d5acfe5d2ec62407970188bfc1dad8a13212" }
  - repo: jaegertracing/jaeger-ui
    commit: "b5afeaa0261d20dae6f69248f6cd42f0d6b3c769"
    directory: packages/jaeger-ui
    vendor: "react-redux"
    upgrade: { to: "8.1.2", commit: "574ffe0c8f472ba2a9e3d947014534d413aa9e17" }
  - repo: hedgedoc/hedgedoc
    commit: "d8281d2d0ed72a619322f42d4b13555bd4eeb5ec"
    directory: frontend
    vendor: "@dicebear/core"
    upgrade: { to: "9.2.1", commit: "4d7621c45fce0c2cfe875b0c01c971ba43b6db3b" }
  - repo: ghostfolio/ghostfolio
    commit: "a97110348cef99c714e7f4ba491eb8dd57ba6998"
    vendor: "stripe"
    upgrade: { to: "15.11.0", commit: "a201fc7a977ad9e3cbcd0290dfce4c89457cb17a" }
  - repo: TaloDev/backend
    commit: "efbbf2cf1aa7a19e5251af57da0b7a0f85870eb2"
    vendor: "@mikro-orm/core"
    upgrade: { to: "5.0.5", commit: "dde50e705f935e23c81a3bbdd88c826a1872e594" }
  - repo: BearStudio/start-ui-web
    commit: "24e082453c297dd1efbf95f7eedeed5ff386e5aa"
    vendor: "@hookform/resolvers"
    upgrade: { to: "5.0.1", commit: "39fa05e04f3c1f6e5e89ed473d2a09d92b2ad1bf" }
  - repo: miurla/morphic
    commit: "4fbf7844c64c9584e2d073cad5fa979d3b1fb37e"
    vendor: "vitest"
    upgrade: { to: "4.1.0", commit: "227b8e7c9529dcd07f2805e6b593d0df2edef512" }
  - repo: tearingItUp786/blog
    commit: "dbb0be9b429e42e372d5fc2f66cfec7b391177bf"
    vendor: "@remark-embedder/transformer-oembed"
    upgrade: { to: "5.0.1", commit: "854888310bd8d7eac4bdb5e1d4aba39580da4f26" }
  - repo: hyperdxio/hyperdx
    commit: "a33686ef239757e39831323adf3659ecb2974081"
    directory: packages/app
    vendor: "recharts"
    upgrade: { to: "3.2.1", commit: "d137eaab4eb63209ab5d108b775451bfae83e708" }
  - repo: hedgedoc/hedgedoc
    commit: "eb30d3afd196e8855149f412b5dbbf49bcfa9f70"
    vendor: "js-yaml"
    upgrade: { to: "4.0.0", commit: "1b90cc4c6e9dd7f8d1a46bf5fb313150e00970c1" }
  - repo: kafbat/kafka-ui
    commit: "328aedb94a601d2a80911ea1200664d8d9a99cf7"
    directory: frontend
    vendor: "@tanstack/react-query"
    upgrade: { to: "5.90.16", commit: "c9097014b49478132242f1a56920840d8b3a6f0c" }
  - repo: shlinkio/shlink-web-client
    commit: "fd4295ade84a2b84d39153684e847d936ee0f7ae"
    vendor: "react-chartjs-2"
    upgrade: { to: "4.1.0", commit: "c51696968622ae4fa44e79b332d9ece9c03d1ba2" }
  - repo: kentcdodds/kentcdodds.com
    commit: "2d1ad73cfa57de07bc34d28df1a395843434feae"
    vendor: "@prisma/adapter-better-sqlite3"
    upgrade: { to: "7.1.0", commit: "8e74611f8f62742b646c0b6b14e420c99c64013c" }
  - repo: probot/probot
    commit: "5cc30e4f31e947c200bcb7fa1c394751585237c6"
    vendor: "github"
    upgrade: { to: "4.0.0", commit: "79ee3fa028ca552a22becae00ae3c1c46a7ee39e" }
  - repo: jeffvli/feishin
    commit: "c36f0a055d5c719eb20f6580b620198d4b6a9d8f"
    vendor: "framer-motion"
    upgrade: { to: "11.0.0", commit: "5259f2401b77ef4cc6b1bba8df4b3c1ca4769de0" }
  - repo: jaegertracing/jaeger-ui
    commit: "843d88e128343d67868fc690d27630d591425af7"
    directory: packages/jaeger-ui
    vendor: "react-icons"
    upgrade: { to: "4.10.1", commit: "a01f4441bb23a5e0fddcf8d722abccd62a6a25d4" }
  - repo: gitify-app/gitify
    commit: "877d847af656cc463b518f1d1553188dd8312687"
    vendor: "react-router-dom"
    upgrade: { to: "5.1.2", commit: "bf88bc3164d6b346478dc61dd0ffc3662a9c3a02" }
  - repo: excalidraw/excalidraw
    commit: "9ee0b8ffcbd3664a47748a93262860321a203821"
    directory: excalidraw-app
    vendor: "react"
    upgrade: { to: "19.0.0", commit: "31e8476c78aca31df1342dc26903e42301d2c3fd" }
  - repo: satnaing/shadcn-admin
    commit: "0de2a16641facfd8e14d61d773cd3ada0e7c88fc"
    vendor: "react-day-picker"
    upgrade: { to: "9.6.6", commit: "fc51c2a5adefef4cfbc14b38b15f6cefee06c0b4" }
  - repo: FoxxMD/multi-scrobbler
    commit: "e62e1ac2dd4c5c116874d7e5f68883628bde8352"
    vendor: "ts-essentials"
    upgrade: { to: "10.1.1", commit: "ebdb76cf6ca1faaa9847aeb86067f08169c1ffba" }
  - repo: jaegertracing/jaeger-ui
    commit: "9c87e906ae170ccc9a26aa359b71a7dd4a9ac4c2"
    directory: packages/jaeger-ui
    vendor: "react-router-dom"
    upgrade: { to: "5.2.0", commit: "6412cb3189263f1850d985de0d9882646a3a017a" }
  - repo: elk-zone/elk
    commit: "53d3075a2364c79b2ca83747b8c00121e6d37feb"
    vendor: "masto"
    upgrade: { to: "7.5.0", commit: "2b43e82bd92a1021224ad18dc8f0afcd4c8914d0" }
  - repo: Jigsaw-Code/outline-server
    commit: "738bee7bb4899a3de6106a47bdd19352eaf88fb6"
    directory: src/server_manager
    vendor: "electron"
    upgrade: { to: "18.1.0", commit: "ab0caccb095f54eabb310fd93542ca5c1bbf2b25" }
  - repo: gitify-app/gitify
    commit: "810e3167abe9e933a26c4322857aed95976e3329"
    vendor: "electron-positioner"
    upgrade: { to: "3.0.0", commit: "5959f22f67eab4973a79a515409ab7956ea158ca" }
  - repo: felixmosh/bull-board
    commit: "a0952045da25f7a33e8f19b29185d143c2a73ecc"
    directory: packages/koa
    vendor: "koa-router"
    upgrade: { to: "13.0.1", commit: "60952e8a053f3407f5459ae74a086b4141c7e025" }
  - repo: jaegertracing/jaeger-ui
    commit: "574ffe0c8f472ba2a9e3d947014534d413aa9e17"
    directory: packages/jaeger-ui
    vendor: "redux-promise-middleware"
    upgrade: { to: "6.1.3", commit: "a4222828a6844e849988939a795fcc09a44a1555" }
  - repo: seerr-team/seerr
    commit: "dfe26df6ed132a3617d11803c8c1c180fc30b6e1"
    vendor: "react-spring"
    upgrade: { to: "9.2.3", commit: "5e160ac6c98df76515d91a22b5d76b9574afbd97" }
  - repo: umami-software/umami
    commit: "9b90036401ab0e805c05ae070b64344714db2318"
    vendor: "next"
    upgrade: { to: "13.2.3", commit: "0607e9f4426ce7c465da0425d2c94765fe7d55f8" }
  - repo: TaloDev/backend
    commit: "65cdb051578bfe362552e1be7b9e9cad44823458"
    vendor: "archiver"
    upgrade: { to: "8.0.0", commit: "d1e18e807cf25693410366f564b557100e9a890c" }
  - repo: excalidraw/excalidraw
    commit: "958ebeae61f8037dbc1d0494245be71e8606d347"
    vendor: "react"
    upgrade: { to: "18.2.0", commit: "15d79f8fee4d371c740d021d2eaff8233a97216d" }
  - repo: CorentinTh/it-tools
    commit: "079aa2164c3836fce38ddeab7e79c2d51e0595b3"
    vendor: "@intlify/unplugin-vue-i18n"
    upgrade: { to: "2.0.0", commit: "dc0461595f1c3de0c475424a9f6e1a72fe4f11aa" }
