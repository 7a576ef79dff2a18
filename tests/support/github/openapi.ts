import { readFileSync } from 'node:fs';
import { Ajv, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { ownPath } from '../../../src/io/own-package.js';

let description: any;

/** Read on first use, and in the form with references: the package's entry point loads 400 MB. */
function api() {
  const file = ownPath('node_modules/@octokit/openapi/generated/api.github.com.json');
  description ??= JSON.parse(readFileSync(file, 'utf8'));
  return description;
}

function resolved(node: any): any {
  if (!node?.$ref) return node;
  const [, ...keys] = node.$ref.split('/');
  return resolved(keys.reduce((parent: any, key: string) => parent[key], api()));
}

const ajv = new Ajv({ strict: false, logger: false, validateSchema: false, inlineRefs: false, code: { optimize: 0 } });
addFormats(ajv);
const added = new Set<string>();

/** OpenAPI 3.0 as JSON Schema. Only the components that a schema reaches are ever compiled. */
function jsonSchema(node: any): any {
  if (node.$ref) {
    const id = node.$ref.split('/').at(-1);
    if (!added.has(id)) {
      added.add(id);
      ajv.addSchema(jsonSchema(resolved(node)), id);
    }
    return { $ref: id };
  }
  const { nullable, example: _example, discriminator: _discriminator, oneOf, ...schema } = node;
  if (oneOf) schema.anyOf = oneOf;
  for (const key of ['anyOf', 'allOf']) schema[key] &&= schema[key].map(jsonSchema);
  schema.items &&= jsonSchema(schema.items);
  if (typeof schema.additionalProperties === 'object')
    schema.additionalProperties = jsonSchema(schema.additionalProperties);
  schema.properties &&= Object.fromEntries(Object.entries(schema.properties).map(([key, it]) => [key, jsonSchema(it)]));
  return nullable ? { anyOf: [{ type: 'null' }, schema] } : schema;
}

const validators = new Map<unknown, ValidateFunction>();

function faultIn(schema: unknown, value: unknown): string | undefined {
  const validate = validators.get(schema) ?? ajv.compile(jsonSchema(schema));
  validators.set(schema, validate);
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

const blankText: Record<string, string> = {
  uri: 'https://example.invalid/',
  email: 'nobody@example.invalid',
  'date-time': '2020-01-01T00:00:00Z',
};

/** Fills in the required fields that a route left out, and refuses fields that GitHub doesn't have. */
function completed(node: unknown, value: any): unknown {
  const schema = resolved(node);
  if (value === null || (value === undefined && schema.nullable)) return null;
  const branches = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (branches && !schema.properties) {
    return value !== undefined && !faultIn(schema, value) ? value : completed(branches[0], value);
  }
  if (schema.type === 'array') return (value ?? []).map((item: unknown) => completed(schema.items, item));
  if (schema.properties) {
    const given = Object.keys(value ?? {}).filter((key) => value[key] !== undefined);
    return Object.fromEntries(
      [...new Set([...given, ...(schema.required ?? [])])].map((key) => {
        // In places the description requires a field that it doesn't describe.
        if (!schema.properties[key] && !given.includes(key)) return [key, null];
        if (!schema.properties[key]) throw new Error(`GitHub's ${schema.title ?? 'reply'} has no field "${key}"`);
        return [key, completed(schema.properties[key], value?.[key])];
      }),
    );
  }
  const blanks: Record<string, unknown> = { string: blankText[schema.format] ?? '', boolean: false, object: {} };
  return value ?? schema.enum?.[0] ?? blanks[schema.type] ?? 0;
}

function operation(route: string) {
  const [method = '', path = ''] = route.split(' ');
  const found = api().paths[path]?.[method.toLowerCase()];
  if (!found) throw new Error(`GitHub has no operation ${route}`);
  return found;
}

/** Why GitHub would refuse this request, if it would. */
export function requestFault(route: string, query: URLSearchParams, body: unknown): string | undefined {
  const { parameters = [], requestBody } = operation(route);
  const known = parameters.map((parameter: unknown) => resolved(parameter).name);
  const unknown = [...query.keys()].find((name) => !known.includes(name));
  if (unknown) return `${route} takes no parameter "${unknown}"`;
  const schema = requestBody?.content['application/json']?.schema;
  return schema && faultIn(schema, body ?? {});
}

/** A route's reply, completed and checked against GitHub's own description of it. */
export function conformingReply(route: string, status: number, body: unknown): unknown {
  const response = resolved(operation(route).responses[status]);
  if (!response) throw new Error(`${route} never answers ${status}`);
  const schema = response.content?.['application/json']?.schema;
  if (!schema) return undefined;
  const reply = completed(schema, body);
  const fault = faultIn(schema, reply);
  if (fault) throw new Error(`${route} does not answer like this: ${fault}`);
  return reply;
}
