export const upgrades = {
  'tiptap__react-3': { from: '2.11.5', to: '3.0.1' },
};
