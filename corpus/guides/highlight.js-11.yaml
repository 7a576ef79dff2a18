package: highlight.js
major: 11
sources:
  - https://www.npmjs.com/package/highlight.js/v/10.7.3
  - https://www.npmjs.com/package/highlight.js/v/11.0.0
changes:
  - kind: export-removed
    element: highlight.js/styles/darcula.css
    in: { files: ["**"], imports: highlight.js/styles/darcula.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/dracula.css
    in: { files: ["**"], imports: highlight.js/styles/dracula.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/gruvbox-dark.css
    in: { files: ["**"], imports: highlight.js/styles/gruvbox-dark.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/gruvbox-light.css
    in: { files: ["**"], imports: highlight.js/styles/gruvbox-light.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/ocean.css
    in: { files: ["**"], imports: highlight.js/styles/ocean.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/railscasts.css
    in: { files: ["**"], imports: highlight.js/styles/railscasts.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/solarized-dark.css
    in: { files: ["**"], imports: highlight.js/styles/solarized-dark.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/solarized-light.css
    in: { files: ["**"], imports: highlight.js/styles/solarized-light.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/tomorrow.css
    in: { files: ["**"], imports: highlight.js/styles/tomorrow.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/tomorrow-night.css
    in: { files: ["**"], imports: highlight.js/styles/tomorrow-night.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/zenburn.css
    in: { files: ["**"], imports: highlight.js/styles/zenburn.css }
    note: The file is gone. Look for the theme in styles/base16.
  - kind: export-removed
    element: highlight.js/styles/github-gist.css
    in: { files: ["**"], imports: highlight.js/styles/github-gist.css }
    note: The theme is gone. github.css is the nearest.
