export const upgrades = {
  'ai-sdk__openai-2': {
    from: '1.3.22',
    to: '2.0.0',
    proofs: [
      {
        run: (require) => require('@ai-sdk/openai').openai('gpt-4o').provider,
        gives: ['openai.chat', 'openai.responses'],
      },
    ],
  },
};
