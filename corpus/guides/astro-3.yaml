package: astro
major: 3
sources:
  - https://www.npmjs.com/package/astro/v/3.0.0
  - https://www.npmjs.com/package/@astrojs/image/v/0.18.0
changes:
  - element: "@astrojs/image"
    in: { files: ["**"], imports: "@astrojs/image" }
    note: The integration is for Astro 2 only. Use astro:assets.
