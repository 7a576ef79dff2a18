export const upgrades = {
  'axios-1': {
    from: '0.27.2',
    to: '1.7.9',
    proofs: [
      ...['adapters/http', 'adapters/xhr', 'core/settle', 'core/buildFullPath', 'helpers/buildURL', 'utils'].map(
        (path) => ({ run: `(require) => require.resolve('axios/lib/${path}') && 'found'`, gives: ['found', 'throws'] }),
      ),
    ],
  },
};
