export const upgrades = {
  'vitest-2': { from: '1.6.0', to: '2.1.8' },
  'vitest-3': {
    from: '2.1.8',
    to: '3.0.5',
    proofs: [
      { run: "async () => (await import('@vitest/spy')).fn(() => 1).mockReset()()", gives: [null, 1] },
      { run: "async () => (await import('@vitest/spy')).fn().mockReturnValue(1).mockReset()()", gives: [null, null] },
    ],
  },
  'vitest-4': { from: '3.0.5', to: '4.0.0' },
};
