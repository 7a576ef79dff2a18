# The shipped corpus. CORPUS.md says how its sources were chosen.
name: v1
seed: 1
vendor: stripe
origins: [contract, injected]
limits: { cases: 3, changes: 50 }
sources:
  # Stripe, in synthetic cases.
  - repo: CriticalMoments/CMSaasStarter
    commit: cc02c516e14b2788e96c0f3037814ba2e6f8201e
  - repo: JavascriptMick/supanuxt-saas
    commit: 460c859ab3012fa0a3bf267a6cb6e4cf03c17784
  - repo: Pinelab-studio/pinelab-vendure-plugins
    commit: a475d683198e2ce4d7be212b7f9c27be7ce0e766
    directory: packages/vendure-plugin-stripe-subscription
  - repo: Recursyve/nestjs-stripe
    commit: 74ba64130424457522976a7783d5dd6cdb18e977
    subsets: [quick]
  - repo: TaloDev/backend
    commit: ce829dc60c1de944daa553b018374e6dbebc057d
    directory: src
  - repo: WelcometoMyGarden/welcometomygarden
    commit: 5439c369e8466e6e357c6240c7f297b20e9df143
    directory: api
  - repo: adrianhajdin/ecommerce_sanity_stripe
    commit: c4d1c0593769004d912bedbfe269ed9180f74939
  - repo: ansvisor/ansvisor
    commit: 91146ce3e34ecfdb8fef919aa337c5ede8511551
  - repo: ardriveapp/turbo-payment-service
    commit: e8c570e0120976c3ecb83fcff48dcf16ceae5ad3
  - repo: async-labs/saas
    commit: 4b27b6a0a4bb876562da6de93f0c0dd509fd5ffe
    directory: saas
  - repo: baptisteArno/typebot.io
    commit: 830ba7139bc1e4146ee078c8241bd0b7b25cc218
    directory: packages/billing
  - repo: better-auth/better-auth
    commit: 451aa4b6e57c9d4989bebc61ebb0892510e8a14e
    directory: packages/stripe
  - repo: boxyhq/saas-starter-kit
    commit: abc9b686823cbfb4973c79bc36fea37a3244be6c
  - repo: cjavilla-stripe/remix-stripe-sample
    commit: 25982ff9316d5219e7e0973ee2766bd6b2012723
  - repo: coreprocess/stripe-account-migration
    commit: 127fa4c98f612aa3b4f189cdd9b69f9d9a0bce19
  - repo: dayhaysoos/use-shopping-cart
    commit: 933f4855dcd536affa98da626f215c686b8f7473
  - repo: denoland/saaskit
    commit: 9817d7013234c835172e6c999dcbf810983efce6
    subsets: [quick]
  - repo: dev-xo/remix-saas
    commit: 2f2656bb0e0de4e21a249e2ea04503ca2dc6e63d
    subsets: [quick]
  - repo: dhaspden/nestjs-stripe
    commit: 44419b942862adcbc6ae995d1169146fb3febfc1
  - repo: feathersjs-ecosystem/feathers-stripe
    commit: 2bde56fe7dfbfe584a4c615524e128ba888802a9
  - repo: fireship-io/stripe-payments-js-course
    commit: d4a5fc4b376d25f6d9fe875b672a26a90ed662a7
  - repo: getqarote/Qarote
    commit: 7ef68138cd165a9a4d1d2d95c2710f7613ff70ad
    directory: apps/api
  - repo: ghostfolio/ghostfolio
    commit: c542997d27990365b607c7a6c9fe4bc8835a55c8
    directory: apps/api
  - repo: gitroomhq/postiz-app
    commit: 74b01ada154a177242d558bedc646fcfed100adf
    directory: libraries/nestjs-libraries
  - repo: golevelup/nestjs
    commit: af1c8d735690b2a8c06ef648641f2349420cff03
  - repo: haydenbleasel/next-forge
    commit: 00c42ee4a6d967865e8d5e50c485edd295a98f45
  - repo: invertase/stripe-firebase-extensions
    commit: 96df62858190bac67572a73c75f49f8ec12c4f12
  - repo: langfuse/langfuse
    commit: 62751446149b702b419a9292ddfc2280cdf74b8c
    directory: worker
  - repo: mfts/papermark
    commit: 7ff2e657ed09b56f0afcc863a5db52d0debd2e6a
  - repo: mrvautin/expressCart
    commit: b31302f4e99c3293bd742c6d076a721e168118b0
    subsets: [quick]
  - repo: muerdo/sandro
    commit: 5a146185e259ec1f5dd0e130b8253b0844f6f596
  - repo: nextjs/saas-starter
    commit: e0dc5d40ce26c01672557912b533d25e32957ad4
    subsets: [quick]
  - repo: opencollective/opencollective-api
    commit: e3f35f58970e39eeaa678a8990dfd72d0e71a9ce
    directory: server
  - repo: openstatusHQ/openstatus
    commit: 22df52eb0dbdafbad2c3fa41269f7a3a3cbf044b
    directory: packages/api
  - repo: reyco1/nestjs-stripe
    commit: fd93b5153db7a8b30d2a062aeeea1d33669f0653
  - repo: rybbit-io/rybbit
    commit: e0f9499e7f5008368c40a7e54d171fb7c83ec165
  - repo: sahat/hackathon-starter
    commit: dbcac7a7b159bf6b8e93eb071a6f066c0b0ab6c8
    subsets: [quick]
  - repo: saleor/saleor-app-payment-stripe
    commit: 0a1b10c010d5e4136b347c6318b11bee5e335fb0
  - repo: shadcn-ui/taxonomy
    commit: 651f984e52edd65d40ccd55e299c1baeea3ff017
  - repo: starl3xx/wallet-to-social
    commit: 6c57ad5b10ef62be161c69ba649defc25edb89e6
  - repo: stripe/stripe-commercetools-connect-app
    commit: 1c61c00fd565bb643c503e907d07c0d4e3b4ab1e
    subsets: [quick]
  - repo: stripe/stripe-connect-furever-demo
    commit: a628ee0126575efac1b03ef5d2626f4b45ad59fd
    sdk: 21.0.1 # It locks a preview build of 21.1, which not every registry has.
  - repo: stripe/stripe-connect-rocketrides
    commit: 2f8dc4000871000fd2c84ac98c321f590b00decc
  - repo: stripe-samples/subscription-use-cases
    commit: ae29b3b503f18970f8b096a8be4d37c4e789540f
  - repo: supabase/stripe-sync-engine
    commit: e3eeb363b4f17103bcba46cbe803980f746ebe9b
  - repo: supabase-community/expo-stripe-payments-with-supabase-functions
    commit: 5462873f714aa118292ed5f36de1af5fadf28c53
  - repo: userdashboard/stripe-subscriptions
    commit: 728e4528271259a1177a2476f007d45832523a59
  - repo: usesend/useSend
    commit: 68b5a072fc8c34b3bbb9fb5b955dd780fabcd9e8
  - repo: vendure-ecommerce/vendure
    commit: 1633446f4ee203e5e3fbca628bee952893bffa5b
    directory: packages/payments-plugin
  - repo: vercel/nextjs-subscription-payments
    commit: bdd0813206e47e6b218d42f15a7976c8a0d3c3eb
    subsets: [quick]
  - repo: wasp-lang/open-saas
    commit: c638a4ebde862aab76047851d4038d85a7830940

  # Other packages, in synthetic cases.
  - repo: boxyhq/saas-starter-kit
    commit: abc9b686823cbfb4973c79bc36fea37a3244be6c
    vendor: zod
    subsets: [quick]
  - repo: suekou/mcp-notion-server
    commit: f18558293c32b7885c3cf026a2aa1b4fe115a848
    vendor: zod
  - repo: usesend/useSend
    commit: 68b5a072fc8c34b3bbb9fb5b955dd780fabcd9e8
    vendor: zod
  - repo: wasp-lang/open-saas
    commit: c638a4ebde862aab76047851d4038d85a7830940
    vendor: zod
  - repo: saleor/saleor-app-payment-stripe
    commit: 0a1b10c010d5e4136b347c6318b11bee5e335fb0
    vendor: zod
  - repo: shadcn-ui/taxonomy
    commit: 651f984e52edd65d40ccd55e299c1baeea3ff017
    vendor: zod
  - repo: wasp-lang/open-saas
    commit: c638a4ebde862aab76047851d4038d85a7830940
    vendor: openai
  - repo: JavascriptMick/supanuxt-saas
    commit: 460c859ab3012fa0a3bf267a6cb6e4cf03c17784
    vendor: openai
  - repo: gitroomhq/postiz-app
    commit: 74b01ada154a177242d558bedc646fcfed100adf
    directory: libraries/nestjs-libraries
    vendor: openai
  - repo: ansvisor/ansvisor
    commit: 91146ce3e34ecfdb8fef919aa337c5ede8511551
    vendor: ai
  - repo: haydenbleasel/next-forge
    commit: 00c42ee4a6d967865e8d5e50c485edd295a98f45
    vendor: "@sentry/nextjs"

  # Real migrations. No detector's score played a part in choosing them.
  # Stripe: every surveyed commit that moved the SDK and was model-labelled as repairing code or silencing it with casts,
  # at the commit before the SDK moved. stripe-commercetools-connect-app is taken with its casts, before their repair.
  # zod, ai and @sentry/node: a convenience sample of major upgrades in the same repositories, chosen before any was
  # labelled, and AwesomeIntune, which Uptide also labels.
  # Seven more were dropped after labelling, for having few breaking sites for their time to label, or none.
  - repo: Cap-go/capgo
    commit: d40740744959a549b326b1f1ff275d65b321ea94
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.0.0, commit: c6199454cfc922dbf114faa5a7e80682ce994b19 }
  - repo: TaloDev/backend
    commit: 27b8e4d5a531467527f6e376c63e0a7b0a738143
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.0.0, commit: 74b83e8ea61be0784e20ad9a6647c09ea3e9f59d }
  - repo: better-auth/better-auth
    commit: b23bf618fd9e0538767cb9c5bcada9c3e554fcb0
    subsets: [quick]
    directory: packages/stripe
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.0.0, commit: 86b19dec467909f8910e3baf5199ec5b1f5fe7b4 }
  - repo: dev-xo/remix-saas
    commit: 4005b3b6865dd563df6066d5b7bd672c43272567
    subsets: [quick]
    vendor: stripe
    origins: [release]
    upgrade: { to: 15.5.0, commit: 8e324248ef1d2d45dcfea024f45a0ec0053d1957 }
  - repo: dubinc/dub
    commit: 89544b1bd9a899c8a576ccebdfd5cc0d9a73e0df
    directory: apps/web
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.2.0, commit: 3c26746123dffbe51d767e6a2e3436a1a6290492 }
  - repo: giselles-ai/giselle
    commit: 0db6418391079d01f3da201d4ff1b0611f08a06c
    directory: apps/studio.giselles.ai
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.4.0, commit: bc0964be7dc573d21726d9df3b7bb0fff7e8f0cc }
  - repo: gitroomhq/postiz-app
    commit: 724e5bc497a48ff808332785853520e722a46fc0
    vendor: stripe
    origins: [release]
    upgrade: { to: 20.4.0, commit: 98d9ddc83e3277c3a8b6f97e39f8ca5748d42b34 }
  - repo: invertase/stripe-firebase-extensions
    commit: 1f56a34c20eaa0b1fe7aac42d56ac2ebc6c5532d
    directory: firestore-stripe-subscriptions
    vendor: stripe
    origins: [release]
    upgrade: { to: 8.135.0, commit: a33c2ad0f79d14c2102d6adbbeccba04b76ddb44 }
  - repo: langfuse/langfuse
    commit: d401d4237733697b23c7dbcb8b14edf28585302a
    directory: web
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.5.0, commit: 2c9afcc58b6d445274e852ac83bf0310aff8b25d }
  - repo: rybbit-io/rybbit
    commit: 5f53c4bce93900861a3d46608b4bf4b6b7bb67ca
    directory: server
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.1.0, commit: bbdba435df0c0c1fd1013cf143497aa71a45338f }
  - repo: stripe/stripe-commercetools-connect-app
    commit: df33b8455c318af82289e87c2624eaf1b3fcf871
    subsets: [quick]
    directory: processor
    vendor: stripe
    sdk: 17.7.0
    origins: [release]
    upgrade: { to: 20.1.0, commit: 1c61c00fd565bb643c503e907d07c0d4e3b4ab1e }
  - repo: usesend/useSend
    commit: 6dc6b4d213ac9dec94c16ea74927e5a383dd0823
    directory: apps/web
    vendor: stripe
    origins: [release]
    upgrade: { to: 18.0.0, commit: 2de7147cdf1b666688c22cdbfa4c4ce1d5febf98 }
  - repo: getqarote/Qarote
    commit: adbde9c30b42acc6e5cc30de420962ebecaae4ea
    directory: apps/api
    vendor: stripe
    origins: [release]
    upgrade: { to: 20.3.1, commit: 0227c1cf26e120a4b456c9e3a778e688d1417152 }
  - repo: elie222/inbox-zero
    commit: fcbca06fd22244bfceaceb292c98adf2cee63cfc
    directory: apps/web
    vendor: ai
    origins: [release]
    upgrade: { to: 5.0.0, commit: 07434e2ee96094722cb46e717c26a376624732a0 }
  - repo: giselles-ai/giselle
    commit: 0ef632de6134fc9ec246527955224dd1c86b426a
    directory: packages
    vendor: ai
    origins: [release]
    upgrade: { to: 5.0.0, commit: 19f48b13f4860311ca503d119899aec8592f4b7a }
  - repo: yournextstore/yournextstore
    commit: 1507a6b2a690790646957991b63f7944b92eb535
    vendor: ai
    origins: [release]
    upgrade: { to: 5.0.0, commit: be9f5cc31e6d36c7e3de342bf60e83af9892ac37 }
  - repo: TaloDev/backend
    commit: 8e0e10fb7ab0cd17e523c7f2799ee7ba25fb3c17
    vendor: zod
    origins: [release]
    upgrade: { to: 4.3.6, commit: 28d072044d3e941162f2e67b7bcb1ed025e7e7ee }
  - repo: wasp-lang/open-saas
    commit: bb9490a6c58780a6d058a2cae2a6e362245df0f4
    directory: template/app
    vendor: zod
    origins: [release]
    upgrade: { to: 4.3.6, commit: 8a31b0deed32151ac99079879af84802cd991d84 }
  - repo: TaloDev/backend
    commit: 1061f285ee634a6dc91c3daad1a56f3e660d0597
    vendor: "@sentry/node"
    origins: [release]
    upgrade: { to: 9.29.0, commit: c8fd41084a98a1031082a88d1b25ab4d13016205 }
  - repo: unkeyed/unkey
    commit: 37044fc57fe08c917e92b323933baf322d6df1c6
    directory: web
    vendor: stripe
    sdk: 14.23.0
    origins: [release]
    upgrade: { to: 22.2.0, commit: 234357b0226c2d2dc7881e096d1ff216ea02ccf8 }
  - repo: ugurkocde/AwesomeIntune
    commit: a16bd8355dc12f513c3dba754f94d8ef256f6a16
    subsets: [quick]
    vendor: zod
    sdk: 3.25.76
    origins: [release]
    upgrade: { to: 4.6.5 }
