export const upgrades = {
  'i18next-21': {
    from: '20.6.1',
    to: '21.0.0',
    proofs: [
      {
        run: async (require) => {
          const t = await require('i18next').init({
            lng: 'en',
            resources: { en: { translation: { a: 'one', a_plural: 'many' } } },
          });
          return t('a', { count: 2 });
        },
        gives: ['many', 'one'],
      },
    ],
  },
};
