package: svelte
major: 5
sources:
  - https://www.npmjs.com/package/svelte/v/4.2.19
  - https://www.npmjs.com/package/svelte/v/5.0.0
changes:
  - element: SvelteComponent
    in: { files: ["**/*.{js,ts}"], imports: ./App.svelte, names: [default] }
    when: { argument: 1, key: target, is: passed }
    unless: { file: ["{svelte,vite,rollup}.config.*"], text: componentApi }
    note: A component is no longer a class, so new throws. Use mount.
