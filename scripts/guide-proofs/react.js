export const upgrades = {
  'react-18': { from: '17.0.2', to: '18.0.0' },
  'react-19': {
    from: '18.3.1',
    to: '19.0.0',
    proofs: [
      {
        run: (require) => {
          const component = Object.assign(() => null, { defaultProps: { size: 1 } });
          return require('react/jsx-runtime').jsx(component, {}).props;
        },
        gives: [{ size: 1 }, {}],
      },
    ],
  },
};
