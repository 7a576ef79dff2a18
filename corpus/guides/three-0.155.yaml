package: three
major: "0.155"
sources:
  - https://www.npmjs.com/package/three/v/0.154.0
  - https://www.npmjs.com/package/three/v/0.155.0
changes:
  # The intensity that a scene needs can't be told from its code.
  - element: Light.intensity
    in:
      { files: ["**"], imports: three, names: [PointLight, SpotLight, DirectionalLight, AmbientLight, HemisphereLight] }
    unless: { file: ["**/*.{js,jsx,ts,tsx,vue}"], text: "useLegacyLights|physicallyCorrectLights *= *true" }
    undecidable: true
    note: Lights now use physical units by default. The same intensity is darker, and far darker for a point or spot light.
