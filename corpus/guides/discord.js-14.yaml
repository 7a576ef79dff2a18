package: discord.js
major: 14
sources:
  - https://www.npmjs.com/package/discord.js/v/13.0.0
  - https://www.npmjs.com/package/discord.js/v/14.0.0
changes:
  - element: Client.on
    also: [Client.once]
    when: { argument: 1, matches: "^(message|interaction)$" }
    note: The client no longer emits this event. Listen for messageCreate or interactionCreate.
