export const upgrades = {
  'vitest-1': { from: '0.34.6', to: '1.0.0' },
  'vitest-2': { from: '1.6.0', to: '2.1.8' },
  'vitest-3': {
    from: '2.1.8',
    to: '3.0.5',
    proofs: [
      { run: "async () => (await import('@vitest/spy')).fn(() => 1).mockReset()()", gives: [null, 1] },
      { run: "async () => (await import('@vitest/spy')).fn().mockReturnValue(1).mockReset()()", gives: [null, null] },
    ],
  },
  'vitest-4': {
    from: '3.0.5',
    to: '4.0.0',
    proofs: [
      { run: "async () => new ((await import('@vitest/spy')).fn(() => ({ a: 1 })))().a", gives: [1, 'throws'] },
      {
        run: "async () => new ((await import('@vitest/spy')).fn(function () { return { a: 1 }; }))().a",
        gives: [1, 1],
      },
    ],
  },
};
