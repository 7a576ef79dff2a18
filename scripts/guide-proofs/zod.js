const zod = (code, gives) => ({ run: `(require) => { const { z } = require('zod'); return ${code}; }`, gives });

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
    ],
  },
};
