package: zod
major: 4
sources:
  - https://github.com/colinhacks/zod/blob/03cc9842a0e88f2de10724f1254cb5c455be5b39/packages/docs/content/v4/changelog.mdx
  - https://www.npmjs.com/package/zod/v/3.25.76
  - https://www.npmjs.com/package/zod/v/4.3.6
  - https://www.npmjs.com/package/@hookform/resolvers/v/4.1.3
changes:
  - element: ZodType.default
    when: { follows: [transform, preprocess] }
    note: After a transform, the default is now the result as it stands, and is not transformed. prefault works as before.
  - element: ZodType.optional
    also: [ZodType.nullish]
    when: { follows: [default] }
    note: In an object, a key with a default and then optional now gets the default when it is missing.
  - element: ZodObject.partial
    when: { argument: this, key: shape.*, type: [ZodDefault] }
    doubt: { argument: 1, is: passed }
    note: A key with a default now gets it when it is missing, even in a partial object.
  - element: ZodType.default
    when: { argument: this, key: shape.*, type: [ZodDefault] }
    undecidable: true
    note: An object's default is no longer parsed, so the keys that it leaves out don't get their own defaults.
  - element: ZodString.uuid
    note: It now refuses an id with the wrong version or variant bits. guid works as before.
  - element: ZodString.base64url
    note: It now refuses padding.
  - element: record
    when:
      - { argument: 1, type: [ZodEnum, ZodNativeEnum] }
      - { argument: 2, is: passed }
    note: With an enum for its keys, a record now needs every one of them. partialRecord works as before.
  - element: ZodNumber.safe
    note: It now refuses fractions, as int does.
  - kind: element-deprecated
    element: ZodObject.strict
    undecidable: true
    note: The guide calls it deprecated, in favour of strictObject. The declarations do not, and it is to stay.
  # A test may make such a text itself, or expect one that the project wrote.
  - element: ZodIssue.message
    in:
      files: &tests ["**/*.{test,spec,e2e-spec}.*", "**/{test,tests,__tests__}/**"]
      string: '(String|Array) must contain \w+ (\w+ )?\d+ \w+\(s\)|Number must be (greater|less) than|Invalid (enum|literal) value[.,]|Unrecognized key\(s\)'
    unless: &old { text: "zod/v[34]" }
    doubt:
      - &made {
          text: 'ZodError(\.create)?\(|[}\]] as (unknown as )?(\w+\.)?Zod|: (\w+\.)?ZodIssue\b|safeParse\W{1,9}(mock|vi\.|jest\.)',
        }
      - file: &own ["**/!(*.test|*.spec).{js,jsx,ts,tsx}"]
        text: '(String|Array) must contain \w+ (\w+ )?\d+ \w+\(s\)|Number must be (greater|less) than|from [''"]zod/v3'
    note: The default messages for sizes, enums, literals and unknown keys have new words.
  - element: ZodInvalidTypeIssue.message
    in:
      files: *tests
      string: "Expected (string|number|integer|boolean|date|array|object), received [a-z]+"
    unless: *old
    doubt: [*made, { file: *own, text: 'Expected \w+, received|from [''"]zod/v3' }]
    note: The default message for a wrong type has new words, and starts with "Invalid input".
  - element: ZodInvalidStringIssue.message
    in: { files: *tests, string: '^[''"](Required|Invalid (email|url|uuid))[''"]$' }
    when: { text: "safeParse|ZodError|fieldErrors" }
    unless: *old
    doubt:
      - *made
      - { file: *own, text: '[''"](Required|Invalid (email|url|uuid))[''"]|from [''"]zod/v3' }
      - { text: '(\.(min|nonempty|email|url|uuid)\([^()]*|required_error: *)[''"](Required|Invalid )' }
      - { text: '(toContain|toThrow\w*|toMatch|includes|Containing)\(\s*.Invalid email[''"]' }
    note: The default messages for a missing value, an email address, a URL and a UUID have new words.
  - element: ZodIssue.code
    in: { files: *tests, string: '^[''"]invalid_(string|enum_value|literal|union_discriminator)[''"]$' }
    unless: *old
    doubt: *made
    note: No issue has this code now. See invalid_format, invalid_value and invalid_union.
  - element: ZodTypeDef.typeName
    in:
      files: ["**"]
      string: '^[''"]Zod(String|Number|Boolean|Date|Array|Object|Enum|Literal|Union|Optional|Nullable|Default|Effects)[''"]$'
    when: { text: '\b_def\??\.typeName\b' }
    unless: *old
    doubt: { text: '\b_zod\b|def\??\.type ===|constructor\??\.name' }
    note: A schema's _def no longer has a typeName, so it never equals this. def.type has a name in lower case.
  - element: ZodError
    when: { text: 'new (\w+\.)?ZodError\(' }
    undecidable: true
    note: One that is made with new is no longer an instance of Error. One that parse throws still is.
  - element: "@hookform/resolvers/zod.zodResolver"
    in: { files: ["**"], imports: "@hookform/resolvers/zod", names: [zodResolver] }
    when:
      - { argument: 1, is: passed }
      - { file: [package.json], text: '"@hookform/resolvers": "[~^]?[34]\.' }
    unless: *old
    doubt: { file: *own, text: 'from [''"]zod/v3' }
    note: Versions 3 and 4 of the resolver know a ZodError by its errors, which is gone. So bad input throws, and no field shows it.
replacements:
  RawCreateParams.required_error: [error, message, <argument>]
  RawCreateParams.invalid_type_error: [error, message, <argument>]
  RawCreateParams.errorMap: [error, message, <argument>]
  RawCreateParams.description: [describe, meta]
  ParseParams.errorMap: [error]
  ZodError.errors: [issues]
  ZodError.formErrors: [flatten, flattenError]
  ZodObject.nonstrict: [loose, looseObject, passthrough]
  ZodString.ip: [ipv4, ipv6]
  ZodString.cidr: [cidrv4, cidrv6]
  ZodEnum.Enum: [enum]
  ZodEnum.Values: [enum]
  ZodFunction.args: [input]
  ZodFunction.returns: [output]
  ZodTypeDef: none
  AnyZodObject: [ZodObject]
  SomeZodObject: [ZodObject]
  ZodEffects: [ZodPipe, ZodTransform, ZodType]
  ZodPipeline: [ZodPipe]
  ZodNativeEnum: [ZodEnum]
  SafeParseReturnType: [ZodSafeParseResult]
  SafeParseSuccess: [ZodSafeParseSuccess]
  SafeParseError: [ZodSafeParseError]
  ostring: [optional]
  onumber: [optional]
  oboolean: [optional]
