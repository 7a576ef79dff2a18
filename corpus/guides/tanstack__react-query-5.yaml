package: "@tanstack/react-query"
major: 5
sources:
  - https://github.com/TanStack/query/blob/0a3ba779f123ab6a79bc781624da680dda47f6e0/docs/framework/react/guides/migrating-to-v5.md
  - https://www.npmjs.com/package/@tanstack/query-core/v/5.0.0
changes:
  - { kind: request-property-renamed, element: QueryOptions.cacheTime, also: [MutationOptions.cacheTime], to: gcTime }
  - kind: request-property-renamed
    element: QueryObserverOptions.useErrorBoundary
    also: [MutationObserverOptions.useErrorBoundary]
    to: throwOnError
  - element: UseQueryResult.isLoading
    undecidable: true
    note: It is now false for a query that has no data and isn't fetching, such as a disabled one. isPending is as before.
  # The compiler reports this only once the call has no other fault.
  - element: useInfiniteQuery
    severity: breaking
    when:
      - { argument: 1, key: queryFn, is: passed }
      - { argument: 1, key: initialPageParam, is: omitted }
    note: The option initialPageParam is now required.
  # The compiler finds a comparison with this value, but not a test that expects it.
  - element: QueryStatus.loading
    in: { files: ["**/*.{test,spec,e2e-spec}.*", "**/{test,tests,__tests__}/**"], string: '^[''"]loading[''"]$' }
    when:
      - { argument: 1, equals: loading }
      - { text: '[sS]tatus\)\s*\.to(Be|Equal|StrictEqual)\([''"]loading[''"]' }
      - { text: "@tanstack/react-query" }
    doubt:
      - { text: '\((?<![sS]tatus\)\s*\.to\w+\()[''"]loading[''"]' }
      # Other things have a status with this value.
      - { text: 'next-auth|useSession|getState\(' }
    note: The status loading of a query or a mutation is now called pending.
replacements:
  QueryOptions.cacheTime: [gcTime]
  MutationOptions.cacheTime: [gcTime]
  QueryObserverOptions.useErrorBoundary: [throwOnError]
  MutationObserverOptions.useErrorBoundary: [throwOnError]
  keepPreviousData: [placeholderData]
  isPreviousData: [isPlaceholderData]
  isLoading: [isPending, status]
  Hydrate: [HydrationBoundary]
