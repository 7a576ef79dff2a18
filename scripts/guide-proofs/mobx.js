export const upgrades = {
  'mobx-6': {
    from: '5.15.7',
    to: '6.0.0',
    proofs: [
      {
        run: (require) => {
          const { observable, isObservableProp } = require('mobx');
          class Store {}
          const descriptor = observable(Store.prototype, 'count');
          if (descriptor) Object.defineProperty(Store.prototype, 'count', descriptor);
          return isObservableProp(Object.assign(new Store(), { count: 1 }), 'count');
        },
        gives: [true, false],
      },
    ],
  },
};
