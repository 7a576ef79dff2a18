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
};
