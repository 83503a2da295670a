import fc from 'fast-check';

/** The part of JSON Schema that the API's document uses. */
export interface Schema {
  $ref?: string;
  const?: unknown;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  format?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

export interface World {
  definitions: Record<string, Schema>;
  /** Of things that exist, so that a request gets past its look-ups. */
  ids: string[];
}

const HUGE = [-1, 0.5, 2 ** 31, 2 ** 53 - 1, 2 ** 63, 1e308, -1e308];
const ODD_TEXT = [
  '',
  ' ',
  '%',
  '\\',
  "'; --",
  '__proto__',
  'constructor',
  '\u202e\u200b',
  'İ',
  '🕵️',
  '9999-99-99T99:99',
  '0000-01-01T00:00',
  'a'.repeat(3000),
];

function text(
  { format, pattern, minLength = 1, maxLength = 20 }: Schema,
  world: World,
): fc.Arbitrary<string> {
  if (format === 'uuid' || format === 'guid') return fc.oneof(fc.constantFrom(...world.ids), fc.uuid());
  if (format === 'email') return fc.emailAddress();
  if (format === 'uri') return fc.constant('https://voice.example/room');
  if (pattern && !pattern.includes('(?')) return fc.stringMatching(new RegExp(pattern));
  return fc.string({
    unit: fc.constantFrom(...'abcdeé'),
    minLength,
    maxLength: Math.max(minLength, Math.min(maxLength, 20)),
  });
}

/** Values of the schema's shape. With `odd`, now and then a number is huge or a text is strange. */
export function samplesOf(schema: Schema, world: World, odd: boolean): fc.Arbitrary<unknown> {
  const inner = (part: Schema = {}) => samplesOf(part, world, odd);
  const mostly = (usual: fc.Arbitrary<unknown>, strange: unknown[]) =>
    odd ? fc.oneof({ arbitrary: usual, weight: 3 }, fc.constantFrom(...strange)) : usual;

  if (schema.$ref) return inner(world.definitions[schema.$ref.split('/').at(-1) ?? '']);
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const options = schema.oneOf ?? schema.anyOf;
  if (options) return fc.oneof(...options.map(inner));

  switch ([schema.type].flat()[0]) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(
        ([name, field]) => [name, inner(field)] as const,
      );
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case 'array': {
      const { prefixItems, items, minItems: minLength = 0 } = schema;
      return prefixItems
        ? fc.tuple(...prefixItems.map(inner))
        : fc.array(inner(items), { minLength, maxLength: minLength + 2 });
    }
    case 'integer':
    case 'number': {
      const least = Math.ceil(Math.max(schema.minimum ?? 0, 0));
      return mostly(fc.integer({ min: least, max: least + 1 }), [...HUGE, schema.maximum ?? 0]);
    }
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default:
      return mostly(text(schema, world), ODD_TEXT);
  }
}

/** As JSON text, since some of them can't be made by JSON.stringify. No field takes any of them. */
const POISONS = [
  '"a\\u0000b"',
  '"\\ud800"',
  '"x\\udc00"',
  '{"unexpected":[[]]}',
  '[[{}]]',
  '1e999',
  `${'['.repeat(5000)}${']'.repeat(5000)}`,
];

/** The value as JSON, with one of its scalars poisoned, or else cut short. */
export function spoiled(values: fc.Arbitrary<unknown>): fc.Arbitrary<string> {
  return fc.tuple(values, fc.nat(), fc.constantFrom(...POISONS)).map(([value, pick, poison]) => {
    let scalars = 0;
    const write = (poisoned: number) =>
      JSON.stringify(value, (_key, inner: unknown) =>
        (typeof inner !== 'object' || inner === null) && scalars++ === poisoned ? '☠' : inner,
      );
    const whole = write(-1);
    if (scalars === 0 || pick % 11 === 0) return whole.slice(0, -1);
    return write(scalars + (pick % scalars)).replace('"☠"', () => poison);
  });
}

/** What a list's `next` might be, had someone made it up. */
export const madeUpCursors = (ids: string[]) => {
  const part = fc.constantFrom<unknown>(...HUGE, ...ids.slice(0, 2), 1, 'a', 'a\0', null);
  return fc
    .oneof(part, fc.array(part, { minLength: 1, maxLength: 3 }))
    .map((position) => Buffer.from(JSON.stringify(position)).toString('base64url'));
};
