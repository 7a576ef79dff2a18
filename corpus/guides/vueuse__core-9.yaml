package: "@vueuse/core"
major: 9
sources:
  - https://www.npmjs.com/package/@vueuse/core/v/8.9.4
  - https://www.npmjs.com/package/@vueuse/core/v/9.0.0
  - https://www.npmjs.com/package/@vueuse/shared/v/8.9.4
  - https://www.npmjs.com/package/@vueuse/shared/v/9.0.0
changes:
  - element: useThrottleFn
    when: { argument: 3, is: omitted }
    note: A call made during the wait is now dropped, and no longer runs at its end. Pass true for trailing.
