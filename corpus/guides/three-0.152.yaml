package: three
major: "0.152"
sources:
  - https://discourse.threejs.org/t/updates-to-color-management-in-three-js-r152/50791
  - https://www.npmjs.com/package/three/v/0.151.0
  - https://www.npmjs.com/package/three/v/0.152.0
changes:
  - element: WebGLRenderer.output
    in: { files: ["**"], imports: three, names: [WebGLRenderer] }
    when: { text: 'new (THREE\.)?WebGLRenderer' }
    unless: { text: outputEncoding }
    undecidable: true
    note: The output is now sRGB by default, so a colour texture looks washed out until its colorSpace is set.
