package: "@mui/material"
major: 9
sources:
  - https://www.npmjs.com/package/@mui/material/v/7.3.4
  - https://www.npmjs.com/package/@mui/material/v/9.0.0
  - https://www.npmjs.com/package/@mui/system/v/9.0.0
changes:
  - element: Typography
    when: { argument: 1, key: color, matches: '^(\w+\.\w|#|(rgba?|hsla?|var)\()' }
    # Text mostly inherits this color anyway.
    doubt: { argument: 1, key: color, equals: text.primary }
    note: The prop color ignores a palette path such as text.secondary, and a CSS color. Use a name such as textSecondary, or sx.
  - element: Typography
    when: { argument: 1, key: color, matches: "^(white|black|gr[ae]y|red|green|blue|orange)$" }
    # A theme may have a palette entry of that name.
    doubt:
      file: ["**/*{theme,Theme,palette,Palette}*.{js,jsx,ts,tsx}", "**/{theme,themes}/**"]
      text: '\b(white|black|gr[ae]y|red|green|blue|orange): *\{\s*(main|light|dark)\b'
    note: The prop color ignores the name of a CSS color. Use sx.
  - element: Box
    also: [Stack]
    when:
      - { argument: 1, key: color, is: passed }
      - { argument: 1, key: component, is: omitted }
    unless: { argument: 1, key: color, equals: inherit }
    # The first of these is mostly inherited anyway, and the others never gave a color here.
    doubt:
      argument: 1
      key: color
      matches: '^(text\.primary|textPrimary|textSecondary|primary|secondary|error|warning|info|success|default)$'
    note: The prop color is now a plain HTML attribute, and sets no style. Use sx.
  - element: buttonClasses
    in:
      files: ["**"]
      string: '\.MuiButton-(text|outlined|contained|icon)(Inherit|Primary|Secondary|Success|Error|Info|Warning|Size\w+)\b'
    note: Button's joined classes, such as containedPrimary, are gone. A selector for one matches nothing.
  - element: alertClasses
    in:
      files: ["**"]
      string: '\.MuiAlert-(filled|outlined|standard)(Success|Info|Warning|Error)\b'
    note: Alert's joined classes, such as standardError, are gone. A selector for one matches nothing.
  - element: chipClasses
    in:
      files: ["**"]
      string: '\.MuiChip-(clickable|deletable|outlined|filled|avatar|icon|label|deleteIcon)\w*(Primary|Secondary|Small|Medium)\b'
    note: Chip's joined classes, such as labelSmall, are gone. A selector for one matches nothing.
  - element: inputBaseClasses
    in:
      files: ["**"]
      string: '\.MuiInputBase-input(SizeSmall|Multiline|AdornedStart|AdornedEnd|HiddenLabel)\b'
    note: The input's own classes for its size, lines and adornments are gone. A selector for one matches nothing.
  - element: linearProgressClasses
    in:
      files: ["**"]
      string: '\.MuiLinearProgress-((bar|dashed)Color\w+|bar[12](Indeterminate|Determinate|Buffer))\b'
    note: The bar's joined classes, such as barColorPrimary, are gone. A selector for one matches nothing.
  - element: drawerClasses
    in:
      files: ["**"]
      string: '\.MuiDrawer-paperAnchor\w+'
    note: The classes that began with paperAnchor are gone. A selector for one matches nothing.
  - element: tabsClasses.flexContainer
    in:
      files: ["**"]
      string: '\.MuiTabs-flexContainer'
    note: The class MuiTabs-flexContainer is gone. Select MuiTabs-list.
  - element: tabClasses.iconWrapper
    in:
      files: ["**"]
      string: '\.MuiTab-iconWrapper\b'
    note: The class MuiTab-iconWrapper is gone. Select MuiTab-icon.
