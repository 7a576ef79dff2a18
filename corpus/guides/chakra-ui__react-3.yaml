package: "@chakra-ui/react"
major: 3
sources:
  - https://www.npmjs.com/package/@chakra-ui/react/v/2.10.9
  - https://www.npmjs.com/package/@chakra-ui/react/v/3.8.0
changes:
  - element: Button
    also: [IconButton, Badge, Code]
    when: { argument: 1, key: colorScheme, is: passed }
    unless: { argument: 1, key: colorScheme, equals: gray }
    note: The prop colorScheme now sets the CSS property of that name, and no colors. Use colorPalette.
  - element: SystemProps.bgGradient
    in: { files: ["**"], string: '(?<=^[''"`])(linear|radial)\((to-[trbl]{1,2},|#|[a-z]\w*\.\d)' }
    note: bgGradient no longer reads the short forms linear() and radial(). Give a direction, with gradientFrom and gradientTo.
