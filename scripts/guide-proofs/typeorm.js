export const upgrades = {
  'typeorm-0.3': {
    from: '0.2.41',
    to: '0.3.28',
    proofs: [
      {
        run: (require) => {
          const manager = Object.create(require('typeorm').EntityManager.prototype);
          manager.connection = { getMetadata: () => ({ name: 'User' }) };
          manager.createQueryBuilder = () => {
            throw new Error('queries');
          };
          return manager.findOne('User', { order: { id: 'DESC' } }).catch(({ message }) => message === 'queries');
        },
        gives: [true, false],
      },
    ],
  },
  'typeorm-1': { from: '0.3.28', to: '1.0.0' },
};
