const zod = (code, gives) => ({ run: `(require) => { const { z } = require('zod'); return ${code}; }`, gives });

const message = (schema, input, text) =>
  zod(`${schema}.safeParse(${input}).error.issues[0].message.includes('${text}')`, [true, false]);

export const upgrades = {
  'zod-4': {
    from: '3.25.76',
    to: '4.3.6',
    proofs: [
      zod("z.string().transform((text) => text.length).default('four').parse(undefined)", [4, 'four']),
      zod('z.object({ a: z.number().default(1).optional() }).parse({})', [{}, { a: 1 }]),
      zod("z.record(z.enum(['a', 'b']), z.number()).safeParse({ a: 1 }).success", [true, false]),
      zod('z.object({ a: z.number().default(1) }).partial().parse({})', [{}, { a: 1 }]),
      zod('z.object({ a: z.number().default(1).nullish() }).parse({})', [{}, { a: 1 }]),
      zod('z.object({ a: z.number().default(1) }).default({}).parse(undefined)', [{ a: 1 }, {}]),
      zod("z.preprocess((text) => text + '!', z.string()).default('a').parse(undefined)", ['a!', 'a']),
      zod("z.string().uuid().safeParse('11111111-1111-1111-1111-111111111111').success", [true, false]),
      zod("z.string().base64url().safeParse('YQ==').success", [true, false]),
      zod('z.number().safe().safeParse(1.5).success', [true, false]),
      message('z.string().min(2)', "'a'", 'String must contain at least 2 character(s)'),
      message('z.array(z.string()).min(1)', '[]', 'Array must contain at least 1 element(s)'),
      message('z.number().positive()', '0', 'Number must be greater than'),
      message("z.enum(['a', 'b'])", "'c'", 'Invalid enum value'),
      message("z.literal('a')", "'c'", 'Invalid literal value'),
      message('z.object({}).strict()', '{ a: 1 }', 'Unrecognized key(s)'),
      message('z.string()', '1', 'Expected string, received number'),
      message('z.string()', 'undefined', 'Required'),
      message('z.string().url()', "'a'", 'Invalid url'),
      message('z.string().uuid()', "'a'", 'Invalid uuid'),
      zod("z.string().email().safeParse('a').error.issues[0].message", ['Invalid email', 'Invalid email address']),
      zod("z.string().email().safeParse('a').error.issues[0].code", ['invalid_string', 'invalid_format']),
      zod('z.string()._def.typeName', ['ZodString', null]),
      zod('new z.ZodError([]) instanceof Error', [true, false]),
      zod('Array.isArray(z.string().safeParse(1).error.errors)', [true, false]),
    ],
  },
};
