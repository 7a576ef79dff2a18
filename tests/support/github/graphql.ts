import { readFileSync } from 'node:fs';
import {
  buildSchema,
  defaultFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  graphql,
} from 'graphql';
import { ownPath } from '../../../src/io/own-package.js';
import { type Context, type Feature, Refusal } from './feature.js';

let schema: GraphQLSchema | undefined;

const errorTypes: Record<number, string> = { 403: 'FORBIDDEN', 404: 'NOT_FOUND' };

/** GitHub's rule for connections, which its schema can't express. */
function checkBounds({ first, last }: any, { fieldName, fieldNodes }: GraphQLResolveInfo) {
  const selections = fieldNodes.flatMap((node) => node.selectionSet?.selections ?? []);
  const onlyCounts = selections.every((it) => it.kind === 'Field' && it.name.value === 'totalCount');
  const size = first ?? last;
  if (size === undefined ? onlyCounts : size >= 1 && size <= 100) return;
  throw new Refusal(422, `The \`${fieldName}\` connection needs a \`first\` or \`last\` of 1 to 100.`);
}

function connection(items: unknown[], { first, last, after, before }: any, maxPage: number) {
  const all = items.map((node, index) => ({ node, cursor: `cursor:${index}`, index }));
  const indexOf = (cursor: string) => Number(cursor.split(':')[1]);
  const range = all.slice(after ? indexOf(after) + 1 : 0, before ? indexOf(before) : undefined);
  const edges = last ? range.slice(-Math.min(last, maxPage)) : range.slice(0, Math.min(first ?? 0, maxPage));
  const [start, end] = [edges[0], edges.at(-1)];
  return {
    totalCount: items.length,
    edges,
    nodes: edges.map(({ node }) => node),
    pageInfo: {
      startCursor: start?.cursor,
      endCursor: end?.cursor,
      hasPreviousPage: start !== undefined && start.index > 0,
      hasNextPage: end !== undefined && end.index < items.length - 1,
    },
  };
}

/** Executes a request against GitHub's published schema. */
export async function executeGraphql(body: any, features: Feature[], context: Context, maxPage: number) {
  const file = ownPath('node_modules/@octokit/graphql-schema/schema.graphql');
  schema ??= buildSchema(readFileSync(file, 'utf8'), { assumeValid: true, noLocation: true });

  const { data, errors } = await graphql({
    schema,
    source: body.query,
    variableValues: body.variables,
    contextValue: context,
    async fieldResolver(parent, args, _context, info) {
      const isConnection = getNamedType(info.returnType).name.endsWith('Connection');
      if (isConnection) checkBounds(args, info);
      const own = features.map((it) => it.resolvers?.[info.parentType.name]?.[info.fieldName]).findLast(Boolean);
      const value = await (own ?? defaultFieldResolver)(parent, args, context, info);
      return isConnection && Array.isArray(value) ? connection(value, args, maxPage) : value;
    },
  });
  return {
    data,
    errors: errors?.map((error) => ({
      ...error.toJSON(),
      type: error.originalError instanceof Refusal ? errorTypes[error.originalError.status] : undefined,
    })),
  };
}
