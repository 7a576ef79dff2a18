export const upgrades = {
  'testing-library__jest-dom-6': {
    from: '5.17.0',
    to: '6.0.0',
    proofs: [
      {
        run: (require) => Boolean(require.resolve('@testing-library/jest-dom/extend-expect')),
        gives: [true, 'throws'],
      },
    ],
  },
};
