package: zod
major: 4
sources:
  - https://github.com/colinhacks/zod/blob/03cc9842a0e88f2de10724f1254cb5c455be5b39/packages/docs/content/v4/changelog.mdx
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
