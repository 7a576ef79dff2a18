# The sample that docs/real-releases.md checks against real installs.
# Of the 193 focused upgrades in the histories of 50 public repositories that no recipe of v2 has, these come first in a
# seeded random order. It passes over a commit's second package, a package's third upgrade and a repository's fourth.
name: installed-upgrades
origins: [release]
sources:
  - repo: Jigsaw-Code/outline-server
    commit: "84f978d9e099349be3ce28772b97fa33fe3c7b09"
    directory: src/server_manager
    vendor: "electron-notarize"
    upgrade: { to: "1.2.1", commit: "b9a0f30add88baf615e1a64bdff8b7c7f5193657" }
  - repo: tearingItUp786/blog
    commit: "a4ee277109e76a77b6232180b6ea2f773cea9854"
    vendor: "msw"
    upgrade: { to: "2.7.0", commit: "fd44e59ef875788a450255b015aa8cdfce992749" }
  - repo: hedgedoc/hedgedoc
    commit: "07162b7807f2a2a1ccd7035aa785892f25d66ab3"
    directory: frontend
    vendor: "next"
    upgrade: { to: "14.0.4", commit: "f80dd7f0e75467779a8ce88d9e20a93a3ea73514" }
  - repo: cypress-io/cypress-realworld-app
    commit: "78cabc2da808862f5cfce7b4d922a6c1d7874ce2"
    vendor: "fuse.js"
    upgrade: { to: "5.1.0", commit: "1efbfd3e1de09547e58655675fb50243dce764ac" }
  - repo: cohstats/coh3-stats
    commit: "f650329d22c07c0e6b250a739d7c105da452d814"
    vendor: "react"
    upgrade: { to: "19.0.0", commit: "300d72153c0c69f34b5ca4dca1147ca9918d2b03" }
  - repo: cypress-io/cypress-realworld-app
    commit: "494da9a4b5a4b45c518471b7e4b0479cc8742c4c"
    vendor: "@aws-amplify/ui-react"
    upgrade: { to: "2.15.3", commit: "91a60e429e18f441a05908d504257244c90f449d" }
  - repo: CorentinTh/it-tools
    commit: "0b20f1c16a42aef7f165dc47929bbee4bb201d54"
    vendor: "@vueuse/core"
    upgrade: { to: "10.1.2", commit: "8515c242647f41e90726da1e7b4efb7957c923c2" }
  - repo: ghostfolio/ghostfolio
    commit: "51f0ecbfc10828da62af68d9091719570fa0632a"
    vendor: "color"
    upgrade: { to: "5.0.0", commit: "5fa7b7a2312d4697bf98c046425f4da80025e37c" }
  - repo: shlinkio/shlink-web-client
    commit: "5a713fe92f700ccf90116e2056cd2887d02de049"
    vendor: "reactstrap"
    upgrade: { to: "9.0.1", commit: "ce871fe2a2ba41c45efc6ea41404a817655557be" }
  - repo: shlinkio/shlink-web-client
    commit: "a7a968ab6e33928c436be08032fde5e155a73a9d"
    vendor: "axios"
    upgrade: { to: "1.0.0", commit: "d755e8ffc4d26f9b5b41b8ec14984cbaaa645c98" }
  - repo: ghostfolio/ghostfolio
    commit: "43bfcc962c9cd4ee36ade52c537e34e2ccc7c7f7"
    vendor: "stripe"
    upgrade: { to: "22.2.3", commit: "6df3d2186794f01d12efaab928b8b685e07cf3d1" }
  - repo: vzdc-artcc/website
    commit: "acf7e8c73fc3da0d0f7de4e19888257ea4832ab2"
    vendor: "@mui/material"
    upgrade: { to: "6.1.1", commit: "c3f220bad12f68211fa4245f1c3e89d03507b075" }
  - repo: brocoders/extensive-react-boilerplate
    commit: "24b779b6bceab2ad8a53bc1465a146a630a0ec78"
    vendor: "@tanstack/react-query"
    upgrade: { to: "5.0.0", commit: "326afebcfeeb488e1c755153601a002f2a4b7d6c" }
  - repo: openhab/openhab-cloud
    commit: "162ef8adcec4e36ad1ee0fe59fefeb93b277c1d0"
    vendor: "socket.io-client"
    upgrade: { to: "4.8.3", commit: "a9e57815d9434a9c7ddf8d5d04e42acb76f5309e" }
  - repo: hedgedoc/hedgedoc
    commit: "9cd6003619f4a4899f9e7e4c6910cd6af53e06e4"
    directory: frontend
    vendor: "@orama/orama"
    upgrade: { to: "3.0.1", commit: "cd7434ea3bc0da6397188be33ee4c73c47f28992" }
  - repo: kentcdodds/kentcdodds.com
    commit: "88adab96d3055d1cfccf0286895ab1614d553d19"
    vendor: "react"
    upgrade: { to: "19.0.0-rc-f994737d14-20240522", commit: "47f3b58f6548b68e56475a271046df697f9b02ba" }
  - repo: jaegertracing/jaeger-ui
    commit: "3ff20413ad4ceb74377a110af712a43eed0ed3fa"
    directory: packages/jaeger-ui
    vendor: "match-sorter"
    upgrade: { to: "6.3.1", commit: "fadb3dc1ee08bd35c1e225af47424d675817e6fc" }
  - repo: felixmosh/bull-board
    commit: "9a25f13a57b55bec76037738d34d17adc0f01a5d"
    directory: examples/with-fastify
    vendor: "@bull-board/fastify"
    sdk: "4.5.0" # Our registry lacks the 4.4.0 that the project has.
    upgrade: { to: "5.0.0", commit: "82a0203b42dc055597a5321e687603f314374f37" }
  - repo: ghostfolio/ghostfolio
    commit: "7bf87352c9eacd6228818f14d67969fd66b12167"
    vendor: "yahoo-finance2"
    upgrade: { to: "3.3.1", commit: "4adc9dc9b158d8582e0d3a6cb543d0d5cf21ffdb" }
  - repo: seerr-team/seerr
    commit: "4e9be7a3f7304ee7be5ee6fd34b1ea8f6c0cf399"
    vendor: "axios"
    upgrade: { to: "1.2.2", commit: "421029ebab66c9a6622ba47e56d7f6473524cce4" }
  - repo: felixmosh/bull-board
    commit: "02214563fb2ba0cdafea432960ec84d1712d00bb"
    directory: packages/metrics
    vendor: "ioredis"
    upgrade: { to: "6.0.0", commit: "4e0fa1057f2f5c852b0a1b80efef337248c34981" }
  - repo: elk-zone/elk
    commit: "d8ea685803ab715e0306134647d34b2674465415"
    vendor: "masto"
    upgrade: { to: "6.5.2", commit: "6c5bb83ac32aecb5868a0e47ed9bcd2195a9d706" }
  - repo: kentcdodds/kentcdodds.com
    commit: "71eda5e3db8e8fa43cbe808a6e05455f74afce62"
    vendor: "msw"
    upgrade: { to: "2.0.8", commit: "7b2407722b8a507c2a0d880b77774730003d4ba7" }
  - repo: hedgedoc/hedgedoc
    commit: "6dc6adf27046a61bc57d490bd3cd72cc1be793a3"
    vendor: "@hedgedoc/markdown-it-task-lists"
    upgrade: { to: "1.0.0", commit: "91fcc4fe40717c862bb99f676919cdeb6c1e5806" }
  - repo: felixmosh/bull-board
    commit: "2df15b14f0756f72b7806b366c6304119ccccd8b"
    directory: examples/with-hapi-auth
    vendor: "bullmq"
    sdk: "1.80.2" # Our registry lacks the 1.80.4 that the project has.
    upgrade: { to: "3.10.3", commit: "57c331bdbafb8063b4de53b6ca8db92e38c391ea" }
  - repo: TaloDev/backend
    commit: "52a3e0b0f600bf54a7be4c259332a78d9e7ee8ce"
    vendor: "stripe"
    upgrade: { to: "18.0.0", commit: "6cca3c31d293cb634a1ab1656e3005869d61a6f0" }
  - repo: Jigsaw-Code/outline-server
    commit: "7dac4797ce539878bed41ad989abe815fbb05423"
    directory: src/server_manager
    vendor: "electron-updater"
    upgrade: { to: "4.1.2", commit: "07748c287f60a61ff344417b5cbb8c190a1cd7b6" }
  - repo: hyperdxio/hyperdx
    commit: "2a9a614339dae3a2d32f2b879fe481eb13ce90a0"
    directory: packages/api
    vendor: "ai"
    upgrade: { to: "6.0.116", commit: "f410e6dc1b4bf2d50daa000331c215204eb33809" }
  - repo: mermaid-js/mermaid-live-editor
    commit: "118f03385e0ec27f384d22f634c65451ce6ffc6c"
    vendor: "vitest"
    upgrade: { to: "2.1.4", commit: "09616ed1567915c14fe8fc3968fbfc67f0ffc4b1" }
  - repo: kentcdodds/kentcdodds.com
    commit: "3e775d39b3cce3f654b32d3794d1e5b20ec54477"
    vendor: "litefs-js"
    upgrade: { to: "2.0.1", commit: "ff5204e034ccf9dc690041e2938caa8e88eacc39" }
  - repo: hyperdxio/hyperdx
    commit: "3c8f3b54c76bde7154cfe19630994289f38fb50e"
    directory: packages/app
    vendor: "@testing-library/react"
    upgrade: { to: "16.3.0", commit: "4cfbd7579c7df5638022ff0344ad60bd2baa5d9f" }
  - repo: cinnyapp/cinny
    commit: "96b22eb55714e29f939589813361f8b28e487b0d"
    vendor: "matrix-js-sdk"
    upgrade: { to: "19.2.0", commit: "4ff3e47d54405396e76505cae62394aacebaa766" }
  - repo: shlinkio/shlink-web-client
    commit: "aceb2350cf6da124b75678267f001a87cc4131b2"
    vendor: "chart.js"
    upgrade: { to: "3.5.1", commit: "0572bc28547636436cc3054e4c52126525103140" }
  - repo: gotify/server
    commit: "fdfc2f264f95984a6cfa71a550375676158e0e8b"
    directory: ui
    vendor: "puppeteer"
    upgrade: { to: "17.1.3", commit: "e68c5560e1c87e4c586f7132ee8ac1ab9176ac81" }
  - repo: probot/probot
    commit: "702e40dc88ccc03ad773805440630bfbcaf5f67e"
    vendor: "bottleneck"
    upgrade: { to: "2.4.0", commit: "c5bf773cb35f6ee9921cb65a4c0433438dd7fa6d" }
  - repo: seerr-team/seerr
    commit: "3ba6df1a41c084c4a6a90354338047623abef521"
    vendor: "swr"
    upgrade: { to: "2.0.0", commit: "7b6db50ae55b1fc60d19a5cff62dd46bb989fa51" }
  - repo: excalidraw/excalidraw
    commit: "471a8b767611d3258f1bef27d506d8687e2a767c"
    vendor: "firebase"
    upgrade: { to: "8.0.0", commit: "8a50916ef2c25f5402834fbc8e86255a04dc8ada" }
  - repo: BearStudio/start-ui-web
    commit: "06fd432cebca5e580f1826732129bf23331368f7"
    vendor: "react-router-dom"
    upgrade: { to: "6.2.1", commit: "a18a333b411444a4078853e89375f5a77aa47c2a" }
  - repo: TaloDev/backend
    commit: "a0a4f388abccae3bd55fbe984c1937cfdea8ae21"
    vendor: "koa-clay"
    upgrade: { to: "6.1.1", commit: "61827c5ba537ea1fbf2af2f09c717eba8a37cd0f" }
  - repo: jaegertracing/jaeger-ui
    commit: "18217d47662aeb9a7f5dae7e762e244ef1e6105e"
    directory: packages/jaeger-ui
    vendor: "sinon"
    upgrade: { to: "15.2.0", commit: "5ff6e1e91778d07560518984c272911119292445" }
