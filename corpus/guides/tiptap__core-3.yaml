package: "@tiptap/core"
major: 3
sources:
  - https://www.npmjs.com/package/@tiptap/core/v/2.11.5
  - https://www.npmjs.com/package/@tiptap/core/v/3.0.1
changes:
  - element: SingleCommands.setContent
    in: { files: ["**"], method: setContent }
    when:
      - { text: '(\.commands|\.(chain|focus)\(\))\s*\??\.setContent\(' }
      - { argument: 2, is: omitted }
      - { text: '\bonUpdate\b|\.on\([''"]update' }
    doubt: { text: '\b(?!commands)\w+\??\.setContent\(' }
    note: It now emits an update by default, so onUpdate runs. Set emitUpdate to false to keep it quiet.
  - element: SingleCommands.clearContent
    in: { files: ["**"], method: clearContent }
    when:
      - { text: '(\.commands|\.(chain|focus)\(\))\s*\??\.clearContent\(' }
      - { argument: 1, is: omitted }
      - { text: '\bonUpdate\b|\.on\([''"]update' }
    doubt: { text: '\b(?!commands)\w+\??\.clearContent\(' }
    note: It now emits an update by default, so onUpdate runs. Pass false to keep it quiet.
