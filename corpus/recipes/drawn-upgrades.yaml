# Candidates for v2, beside those of v2-upgrades.yaml.
# Of 320 focused upgrades in the histories of 50 public repositories, these come first in a seeded random order. It passes
# over the commits of an earlier sample, folders of more than 300 scripts, a package's third upgrade and a repository's fourth.
name: drawn-upgrades
origins: [release]
sources:
  - repo: probot/probot
    commit: "8708eba91372de55c9b12469593813bfa91ac3ea"
    vendor: "@probot/pino"
    upgrade: { to: "3.0.0", commit: "7c3a99df5b325bdea1d756c56f530fb79b04a6a2" }
  - repo: TaloDev/backend
    commit: "7329b2f27dd23719d8bffa0b9084ef4e17777d03"
    vendor: "koa-rest-services"
    upgrade: { to: "3.0.0", commit: "8f2a9652817bc6e1256ccb1dd22f11d2a6b4a786" }
  - repo: hyperdxio/hyperdx
    commit: "2063774866251fcc6116d1431971c29390eef86e"
    directory: packages/app
    vendor: "next"
    upgrade: { to: "14.2.29", commit: "33bb8ad279007800c104cdcef92a059fdeffedd2" }
  - repo: AykutSarac/jsoncrack.com
    commit: "836394dcf0858c4b5be238c5bfc5df983c688d1f"
    directory: packages/jsoncrack-react
    vendor: "vite"
    upgrade: { to: "8.0.0", commit: "da8e7aadbb511debce13814df5eec30c487aaebd" }
  - repo: probot/probot
    commit: "1328ac4c1d5e1b7066aadd5bab7da30a0b1ae7cc"
    vendor: "@octokit/graphql"
    upgrade: { to: "4.2.0", commit: "27cecb0e7ea9706b24a77a78a3617439878a688f" }
  - repo: kentcdodds/kentcdodds.com
    commit: "927e76bb16c7b675a06761648d8fb60d88c848e3"
    vendor: "@prisma/client"
    upgrade: { to: "6.16.3", commit: "49f0854fe5b1d173d87cc06ca78efd8826f78514" }
  - repo: Maintainerr/Maintainerr
    commit: "4b4f91de10da8ee39a8fb0d57009c9e013e4c9c9"
    directory: server
    vendor: "nestjs-zod"
    upgrade: { to: "5.0.1", commit: "4cf0a0ee96ef4e6a7ee49faf8900fcaac035c440" }
  - repo: cinnyapp/cinny
    commit: "47e6527b0e3a280cb5529d8a1921d184c4ef284e"
    vendor: "linkifyjs"
    upgrade: { to: "4.0.0-beta.5", commit: "ca2627d3cf98e62759bd972b3fd3bc6970b7b365" }
  - repo: felixmosh/bull-board
    commit: "02808dc07204333ac363691e3ed19e8f7fb6585c"
    directory: examples/with-express-auth
    vendor: "@bull-board/express"
    upgrade: { to: "6.0.0", commit: "675cbb312bd43e284417b5941874036fb2c706ef" }
  - repo: cohstats/coh3-stats
    commit: "fadce28cfa2ccab89fb49bdf859e63c66ee8908c"
    vendor: "json-2-csv"
    upgrade: { to: "5.0.1", commit: "02701c757606c3dc640a33c839f396709ef109f0" }
  - repo: kentcdodds/kentcdodds.com
    commit: "0f2161d451fd9fcad3f3b428e352d1f7b532c5c0"
    vendor: "emoji-regex"
    upgrade: { to: "10.0.0", commit: "bd585d84304638069142876e4b12267aa64ac070" }
  - repo: transitive-bullshit/nextjs-notion-starter-kit
    commit: "1659714fcfcf71f1ccc5ed0a96dc4b6bd511668d"
    vendor: "notion-types"
    upgrade: { to: "5.0.0", commit: "cf9dba21c5361a09e0830811ab34a41071abd219" }
  - repo: shlinkio/shlink-web-client
    commit: "db13d43f991e08dbf4b8315f3afd2ef2bd6be9d3"
    vendor: "@shlinkio/shlink-js-sdk"
    upgrade: { to: "2.0.0", commit: "d2d9810afd31923332954fca5aef23c9130207d1" }
  - repo: gitify-app/gitify
    commit: "f55ee80ab3227d5fc967ea05886356c62d3bfaf1"
    vendor: "@primer/octicons-react"
    upgrade: { to: "11.1.0", commit: "2b9ca4a2f4cb4ddcc0562e833801a6ba43cf678e" }
  - repo: clash-verge-rev/clash-verge-rev
    commit: "0dd861fa322da9e6748f5446c3a77af6a8a28e1c"
    vendor: "@mui/icons-material"
    upgrade: { to: "9.0.0", commit: "71dc5f0bdbdf0262367aeb6588fedc69afb289d4" }
  - repo: satnaing/shadcn-admin
    commit: "b15b8300e7875ec0f20b143c702e545e62d16320"
    vendor: "react-day-picker"
    upgrade: { to: "9.4.1", commit: "74df9d216a772892c7750218552a45ee71bf70d3" }
  - repo: vercel/chatbot
    commit: "2397c783b505997a09968c4619ec42dc450cc705"
    vendor: "zod"
    upgrade: { to: "4.3.5", commit: "41092c514c5818b97131c0babea3ea9e7453d332" }
  - repo: Suwayomi/Suwayomi-WebUI
    commit: "62bf6d66dccfe3b26caef0018d6d965488c63657"
    vendor: "react"
    upgrade: { to: "18.2.0", commit: "61975b5c4935b6c919f4560a82ba95fdd7d3e1cb" }
  - repo: kentcdodds/kentcdodds.com
    commit: "029091f31a62273a7cccb30806270ee157a97267"
    vendor: "@sentry/remix"
    upgrade: { to: "9.30.0", commit: "bfa33d3de2b9a013294587d981aecd1526aa113e" }
  - repo: epicweb-dev/epic-stack
    commit: "2e48f5eb466b6eec6fe59ece714d974caec24dc1"
    vendor: "remix-utils"
    upgrade: { to: "8.0.0", commit: "a6701ec3b912978a78ede6ea4b08aa0aaed39f8e" }
  - repo: tearingItUp786/blog
    commit: "5b6dc923b09dfe8a5c876b09e9f1ba7a0f503a2e"
    vendor: "express-rate-limit"
    upgrade: { to: "8.3.0", commit: "258ddc1add1a84db323690ab6f98edcc6846e538" }
  - repo: Suwayomi/Suwayomi-WebUI
    commit: "ce02802888d20d968a6abdfbc18562faa59e0902"
    vendor: "use-query-params"
    upgrade: { to: "2.2.1", commit: "6b05083d950263897ffbaf72b62de5abf795a2c8" }
  - repo: gitify-app/gitify
    commit: "ac1c39d1c5e6ce6ed5a724503d739a5836b04f2b"
    vendor: "@electron/notarize"
    upgrade: { to: "3.0.1", commit: "af4066157e12389d4c16f20b7705b693e8a55444" }
  - repo: brocoders/extensive-react-boilerplate
    commit: "33d5789ec512121e3b68820525c09bc331e9bb32"
    vendor: "@mui/x-date-pickers"
    upgrade: { to: "7.2.0", commit: "0911d0e7c2ef62831065eed700444bf026e5fbcf" }
  - repo: BearStudio/start-ui-web
    commit: "2289af1c636a2fd5eeb7d26a19451a59ee373651"
    vendor: "zustand"
    upgrade: { to: "4.1.1", commit: "9a4f71ec785a472bb2bb88ebb8cb2c864450b012" }
  - repo: epicweb-dev/epic-stack
    commit: "43d5c92483584e742a2e651501480af532cb55d9"
    vendor: "@epic-web/cachified"
    upgrade: { to: "5.1.1", commit: "bf559f59608b9ad82479f4db6e1f0d7eafed987c" }
  - repo: tearingItUp786/blog
    commit: "8bd932f733c1bf0d6fa0b8ec7ddd05230f4daee6"
    vendor: "@sentry/remix"
    upgrade: { to: "10.38.0", commit: "13b9e4c39e0a80361844b2befc60885411a0a324" }
  - repo: ixartz/Next-js-Boilerplate
    commit: "c4cac482f39b4795f8adab5074c35840288fd259"
    vendor: "@sentry/nextjs"
    upgrade: { to: "10.17.0", commit: "d67fff27fd5737417f6ba47b7b806a0899632c74" }
  - repo: Maintainerr/Maintainerr
    commit: "9edeae347d509cd399b2b5b2ccc11b88bb6ada2a"
    directory: server
    vendor: "email-templates"
    upgrade: { to: "12.0.3", commit: "f2cfcb90be2b77247c47b33acf4407d404163843" }
  - repo: excalidraw/excalidraw
    commit: "7d1fddc144384010d8c25557af60dd2fc0608eac"
    vendor: "perfect-freehand"
    upgrade: { to: "1.0.6", commit: "7199d13f484b8c9a79ec241066e1058fe9ff7139" }
  - repo: felixmosh/bull-board
    commit: "cbdb24a453784e5bfd161b13c5c2367a178d8ff8"
    directory: examples/with-elysia
    vendor: "@bull-board/elysia"
    upgrade: { to: "6.7.10", commit: "950b32beac7d3b965d197f90e18a5085b50f0dc1" }
  - repo: felixmosh/bull-board
    commit: "6c5ccdb650c7108997cf4625b7b40dfd82d4387a"
    directory: examples/with-express-csrf
    vendor: "@bull-board/express"
    upgrade: { to: "8.1.2", commit: "f1446480ba2475856c23c345b6f4ce9cbffaeefb" }
  - repo: gotify/server
    commit: "f4ca0cc2665cb94b797b01c9a25ccdf08fdd92e1"
    directory: ui
    vendor: "mobx"
    upgrade: { to: "6.13.7", commit: "86285f43165327f6c364dec63ad30d4c8847c854" }
  - repo: shlinkio/shlink-web-client
    commit: "312c6cd550456c331680a92e2fc622775988e1ed"
    vendor: "reactstrap"
    upgrade: { to: "7.1.0", commit: "f4dbd03c7e96a9ad60f86207f375b84be6f4db06" }
  - repo: Maintainerr/Maintainerr
    commit: "de2631da5598cac957de57b5e487dddf4cb20538"
    directory: apps/ui
    vendor: "@vitejs/plugin-react"
    upgrade: { to: "6.0.1", commit: "8d9fda60dac532b9643b166c97cc8c066dea5064" }
  - repo: jaegertracing/jaeger-ui
    commit: "aaef9496000d7cb1b2caaa25f2a68c485cdce5f0"
    directory: packages/plexus
    vendor: "react"
    upgrade: { to: "19.1.1", commit: "563c12718998bcfcaca8d5a0097416d17d3664be" }
  - repo: gotify/server
    commit: "fd691e47c058a1c1d2b6439b14806245dd74e0e4"
    directory: ui
    vendor: "puppeteer"
    upgrade: { to: "8.0.0", commit: "977e481b78bd67ce43469d79d31f1b9e06c8bcc0" }
  - repo: openhab/openhab-cloud
    commit: "ade435fb244c62b231936e1464f5f27fbb4e0256"
    vendor: "mongoose"
    upgrade: { to: "9.2.1", commit: "5a1866efe1c038e287d2d59091951e1912db12f8" }
  - repo: ixartz/Next-js-Boilerplate
    commit: "816706fb9e1413a627075f29dc76dbb65aeebb8a"
    vendor: "vitest"
    upgrade: { to: "4.0.3", commit: "e0807e25fa4686bdb07a8773ae33daf8fc368e33" }
  - repo: vercel/chatbot
    commit: "77d362e596e2c624638cad5a35199c0c8785c9fd"
    vendor: "ai"
    upgrade: { to: "7.0.9", commit: "2397c783b505997a09968c4619ec42dc450cc705" }
  - repo: probot/probot
    commit: "42d3d39c522831ffd1c3ea406dc80270f44b5c1c"
    vendor: "@octokit/webhooks"
    upgrade: { to: "5.0.0", commit: "782707af676721e8722dc39dc53b6a89b7032171" }
  - repo: brocoders/extensive-react-boilerplate
    commit: "776cc5bc65cdb948fb62ad112e0a600a3c21f546"
    vendor: "@mui/material"
    upgrade: { to: "6.1.4", commit: "0f9eb6b66bff2fcb1c21e46935df6bf9d03843e7" }
