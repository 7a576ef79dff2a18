package: react-select
major: 5
sources:
  - https://www.npmjs.com/package/react-select/v/4.3.1
  - https://www.npmjs.com/package/react-select/v/5.0.0
changes:
  # Such a ref is seldom typed.
  - element: StateManager.select
    in: { files: ["**"], method: clearValue }
    when: [{ text: '\.select\??\.clearValue\(' }, { text: 'from [''"]react-select[''"]' }]
    doubt: { text: '\.(?<!\.select\??\.)clearValue\(' }
    note: A ref is now the inner Select itself, and has no property select. Call clearValue on the ref.
