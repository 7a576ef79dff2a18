/** Calls generateText on a made-up model, which calls a tool in its first step and answers in its second. */
const generated = (options, read, gives) => ({
  run: `async () => {
    const { generateText, jsonSchema, stepCountIs } = await import('ai');
    const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
    const parts = [{ type: 'tool-call', toolCallId: 'a', toolName: 'look', input: '{}' }, { type: 'text', text: 'b' }];
    const reason = () => ({ unified: parts.length > 0 ? 'tool-calls' : 'stop' });
    const doGenerate = async () => ({ content: [parts.shift()], finishReason: reason(), usage, warnings: [] });
    const model = { specificationVersion: 'v3', provider: 'own', modelId: 'a', supportedUrls: {}, doGenerate };
    const tools = { look: { inputSchema: jsonSchema({}), execute: () => 1 } };
    return (await generateText({ model, tools, stopWhen: stepCountIs(2), ${options} })).${read};
  }`,
  gives,
});

export const upgrades = {
  'ai-5': {
    from: '4.3.16',
    to: '5.0.0',
    proofs: [
      {
        run: async (require) => {
          const specificationVersion = require('ai').stepCountIs ? 'v2' : 'v1';
          const model = { specificationVersion, supportedUrls: {}, doGenerate: (options) => Promise.reject(options) };
          const call = require('ai').generateText({ model, prompt: 'a' });
          return call.catch(({ prompt, temperature = 'none' }) => prompt && temperature);
        },
        gives: [0, 'none'],
      },
    ],
  },
  'ai-7': {
    from: '6.0.0',
    to: '7.0.0',
    proofs: [
      generated("messages: [{ role: 'system', content: 'a' }, { role: 'user', content: 'b' }]", 'text', [
        'b',
        'throws',
      ]),
      generated("prompt: 'a'", 'usage.inputTokens', [1, 2]),
      generated("prompt: 'a'", 'toolCalls.length', [0, 1]),
      generated("prompt: 'a'", 'response.messages.length', [3, 1]),
    ],
  },
};
