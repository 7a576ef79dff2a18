export const upgrades = {
  'tiptap__core-3': { from: '2.11.5', to: '3.0.1' },
};
