package: styled-components
major: 6
sources:
  - https://www.npmjs.com/package/styled-components/v/5.3.11
  - https://www.npmjs.com/package/styled-components/v/6.1.13
changes:
  - element: css
    in: { files: ["**"], string: ':(?<=[;{}`][ \t]*\r?\n\s*:):?(?!root|global|host)[a-z-][\w:()-]*\s*[{,]' }
    when: { text: 'from [''"]styled-components' }
    # At the top of a global style it means what it did.
    doubt:
      - { text: createGlobalStyle }
      - { path: ["**/*{global,Global,reset,Reset,normalize}*", "**/*{global,Global}*/**"] }
    note: A pseudo-selector with no & before it, such as :hover, now matches descendants and not the element. Write &:hover.
