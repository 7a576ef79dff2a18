package: ai
major: 5
sources:
  - https://github.com/vercel/ai/blob/04e5c98aaf14c77c848ab65395238c9ad1c59d2c/content/docs/08-migration-guides/26-migration-guide-5-0.mdx
companions:
  "@ai-sdk/provider": ^2.0.0
  "@ai-sdk/provider-utils": ^3.0.0
  "@ai-sdk/anthropic": ^2.0.0
  "@ai-sdk/azure": ^2.0.0
  "@ai-sdk/google": ^2.0.0
  "@ai-sdk/groq": ^2.0.0
  "@ai-sdk/mistral": ^2.0.0
  "@ai-sdk/openai": ^2.0.0
  "@ai-sdk/react": ^2.0.0
  "@ai-sdk/xai": ^2.0.0
changes:
  - { kind: request-property-renamed, element: Tool.parameters, to: inputSchema }
  - { kind: request-property-renamed, element: Tool.experimental_toToolResultContent, to: toModelOutput }
  - kind: response-property-enum-value-removed
    element: UIMessage.parts.type
    value: tool-invocation
    note: A tool's part now has its name in its type, as in tool-weather.
  - element: GenerateTextResult.usage
    also: [StreamTextResult.usage]
    when: { argument: 1, key: maxSteps, is: passed }
    note: Of a call with several steps, it now counts only the last. totalUsage counts them all.
  - element: generateText
    also: [streamText, generateObject, streamObject]
    when: { argument: 1, key: temperature, is: omitted }
    undecidable: true
    note: Without a temperature, the provider's own default applies, and no longer 0. Some providers have none.
replacements:
  ai/react: ["@ai-sdk/react"]
  ai/rsc: ["@ai-sdk/rsc"]
  Message: [UIMessage, ModelMessage]
  CreateMessage: [CreateUIMessage]
  Attachment: [FileUIPart]
  CoreTool: [Tool]
  ToolInvocation: [ToolUIPart]
  ToolInvocationUIPart: [ToolUIPart]
  ToolCallUnion: [TypedToolCall]
  ToolResultUnion: [TypedToolResult]
  LanguageModelV1: [LanguageModel, "@ai-sdk/provider.LanguageModelV2"]
  LanguageModelV1Middleware: ["@ai-sdk/provider.LanguageModelV2Middleware"]
  InvalidToolArgumentsError: [InvalidToolInputError]
  experimental_wrapLanguageModel: [wrapLanguageModel]
  StreamData: [createUIMessageStream]
  DataStreamWriter: [UIMessageStreamWriter]
  createDataStream: [createUIMessageStream]
  createDataStreamResponse: [createUIMessageStreamResponse]
  pipeDataStreamToResponse: [pipeUIMessageStreamToResponse]
  appendClientMessage: none
  appendResponseMessages: none
  StreamTextResult.toDataStreamResponse: [toUIMessageStreamResponse, createUIMessageStreamResponse]
  StreamTextResult.toDataStream: [toUIMessageStream]
  StreamTextResult.mergeIntoDataStream: [toUIMessageStream]
  StreamTextResult.pipeDataStreamToResponse: [pipeUIMessageStreamToResponse]
  reasoningDetails: [reasoning]
  maxTokens: [maxOutputTokens]
  maxSteps: [stopWhen]
  experimental_continueSteps: none
  experimental_toolCallStreaming: none
  toolCallStreaming: none
  experimental_providerMetadata: [providerOptions, providerMetadata]
  experimental_toToolResultContent: [toModelOutput]
  Tool.parameters: [inputSchema]
  args: [input]
  ToolResultUnion.result: [output]
  ToolResultPart.result: [output]
  ToolResult.result: [output]
  textDelta: [text]
  mimeType: [mediaType]
  promptTokens: [inputTokens]
  completionTokens: [outputTokens]
  ResponseMessage.id: [UIMessage.id]
  Message.content: [UIMessage.parts]
  Message.createdAt: [UIMessage.metadata]
  Message.toolInvocations: [UIMessage.parts]
  Message.experimental_attachments: [UIMessage.parts]
  Message.parts.reasoning: [ReasoningUIPart.text]
  ReasoningUIPart.reasoning: [ReasoningUIPart.text]
  toolInvocation: [ToolUIPart.state, ToolUIPart.input, ToolUIPart.output, ToolUIPart.toolCallId]
