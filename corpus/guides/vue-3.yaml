package: vue
major: 3
sources:
  - https://www.npmjs.com/package/vue/v/2.7.16
  - https://www.npmjs.com/package/vue/v/3.4.38
  - https://www.npmjs.com/package/@vue/runtime-core/v/3.4.38
changes:
  - element: ComponentOptions.beforeDestroy
    in: { files: ["**"], key: beforeDestroy }
    # The code may serve both versions. A plugin of Chart.js has a hook with this name too.
    doubt: { text: 'beforeUnmount|chart\.js' }
    note: The hook is never called. It is now beforeUnmount.
  - element: ComponentOptions.destroyed
    in: { files: ["**/*.vue"], key: destroyed }
    when: { is: function }
    doubt: { text: '\bunmounted\b' }
    note: The hook is never called. It is now unmounted.
