export const upgrades = {
  'sinon-19': {
    from: '18.0.1',
    to: '19.0.0',
    proofs: [
      {
        run: (require) => {
          const { nextTick } = process;
          const clock = require('sinon').useFakeTimers();
          const isFaked = process.nextTick !== nextTick;
          clock.restore();
          return isFaked;
        },
        gives: [false, true],
      },
    ],
  },
};
