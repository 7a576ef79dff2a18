export const upgrades = {
  'commander-12': {
    from: '11.0.0',
    to: '12.0.0',
    proofs: [{ run: (require) => typeof require('commander').option, gives: ['function', 'undefined'] }],
  },
  'commander-13': {
    from: '12.0.0',
    to: '13.0.0',
    proofs: [
      {
        run: (require) => require('commander').createCommand().option('-ws, --workspace') && 'starts',
        gives: ['starts', 'throws'],
      },
      {
        run: (require) => require('commander').createCommand().exitOverride().parse(['a'], { from: 'user' }).args,
        gives: [['a'], 'throws'],
      },
    ],
  },
};
