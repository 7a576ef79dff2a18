export const upgrades = {
  'nestjs__common-7': {
    from: '6.11.11',
    to: '7.6.18',
    proofs: [
      {
        run: (require) => {
          const pipe = Object.assign(Object.create(require('@nestjs/common').ValidationPipe.prototype), {
            isTransformEnabled: true,
          });
          return pipe.transform('1', { type: 'query', data: 'page', metatype: Number });
        },
        gives: ['1', 1],
      },
    ],
  },
  'nestjs__common-11': { from: '10.4.15', to: '11.0.1' },
};
