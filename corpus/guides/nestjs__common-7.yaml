package: "@nestjs/common"
major: 7
sources:
  - https://www.npmjs.com/package/@nestjs/common/v/6.11.11
  - https://www.npmjs.com/package/@nestjs/common/v/7.6.18
changes:
  - element: createParamDecorator
    when: { argument: 1, parameters: 2 }
    unless: { text: 'switchToHttp|GqlExecutionContext|getArgs\(|getArgByIndex' }
    note: The factory's second argument is now an ExecutionContext, and no longer the request or a resolver's arguments.
  - element: ValidationPipe
    when:
      - { argument: 1, key: transform, equals: true }
      - { file: ["**/*.ts"], text: '@(Param|Query)\([''"]\w+[''"]\)\s*\w+\??:\s*(number|boolean)\b' }
    # Most handlers work as well with the type that they declare.
    undecidable: true
    note: With transform, a route or query parameter that is typed number or boolean is now converted. A missing one becomes NaN or false.
  - element: ValidationPipe
    when: { argument: 1, key: exceptionFactory, is: omitted }
    undecidable: true
    note: The body of a refusal now lists messages as strings, and no longer the validator's error objects.
