package: ai
major: 7
sources:
  - https://www.npmjs.com/package/ai/v/7.0.0
changes:
  - element: SystemModelMessage.role
    in: { files: ["**"], string: '^[''"]system[''"]$' }
    when:
      - { text: '\b(generate|stream)(Text|Object)\(' }
      - { text: '\b(messages|prompt): \[\s*\{\s*role: [''"]system[''"]' }
    unless: &allowed { text: allowSystemInMessages }
    # The file has the word in some other use, or talks to a model without this package.
    doubt: { text: '(?<!role: )[''"]system[''"]|[''"]system[''"] *[|;]|from [''"](openai|groq-sdk)[''"]|\bfetch\(' }
    note: A system message among the messages now throws. Pass it as instructions, or set allowSystemInMessages.
  - element: generateText
    also: [streamText, generateObject, streamObject]
    when: [{ argument: 1, key: messages, is: passed }, { text: '\brole: [''"]system[''"]' }]
    unless: *allowed
    undecidable: true
    note: It now throws if the messages have a system message, unless allowSystemInMessages is true.
  - element: generateText
    also: [streamText, generateObject, streamObject, embed, embedMany]
    when: [{ argument: 1, key: experimental_telemetry.isEnabled, equals: true }, { text: experimental_telemetry }]
    unless: { file: [package.json], text: "@ai-sdk/otel" }
    note: It no longer makes OpenTelemetry spans, until the integration from @ai-sdk/otel is registered.
  - element: GenerateTextResult.usage
    also: [StreamTextResult.usage]
    when: &steps [{ argument: 1, key: stopWhen, is: passed }, { argument: 1, key: tools, is: passed }]
    doubt: &single { text: 'stepCountIs\(1\)' }
    note: Of a call with several steps, it now counts them all. finalStep.usage counts only the last.
  - element: GenerateTextResult.toolCalls
    also:
      [
        GenerateTextResult.toolResults,
        GenerateTextResult.content,
        StreamTextResult.toolCalls,
        StreamTextResult.toolResults,
        StreamTextResult.content,
      ]
    when: *steps
    doubt: *single
    note: Of a call with several steps, it now has the items of them all. finalStep has only those of the last.
  - element: GenerateTextResult.response.messages
    when: *steps
    doubt: *single
    note: Of a call with several steps, it now has only the messages of the last. responseMessages has them all.
