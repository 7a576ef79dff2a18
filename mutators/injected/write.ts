import { ts } from 'ts-morph';
import type { Random } from '../../corpus/model/random.js';
import { marks, type Scene, type Snippet } from './carrier.js';
import { commentedOut, localObject, messageAbout } from './decoys.js';
import { type Gap, gapsIn } from './gaps.js';
import type { Host } from './host.js';
import type { Insertion, Piece, Placement } from './insertion.js';
import { withoutMarks } from './layout.js';
import { namesIn } from './names.js';
import { modulePieces } from './new-module.js';
import { callTo, indented, inline, oneOf, paramsWith } from './phrases.js';
import { settingsFor } from './settings.js';
import { restyle, restyleLines } from './style.js';

const standaloneClient = '$client';

/** The placement as text in its file's style. Undefined if the carrier can't be written there. */
export function write(
  placement: Placement,
  random: Random,
  claimPath: (path: string) => boolean,
): Insertion | undefined {
  const { carrier, host, guise, inHost } = placement;
  const { file } = host;
  const names = namesIn(file.taken, random);
  const settings = settingsFor({ names, random, typed: file.typed });
  const live = sceneOf(placement, { names, random, setting: settings.add });
  const local = guise === 'local-object' ? localObject(live) : undefined;
  const scene = local ? { ...live, callee: local.callee, sdk: undefined } : live;
  const snippet = carrier.write(scene);
  if (typeof snippet === 'string') return undefined;

  const own = [...(local?.lines ?? []), ...withOwnCall(snippet, scene, host.canAwait)];
  const { module } = snippet;
  const hoisted = module ? [`function ${module.name}(${module.parameter}) {`, ...indented(module.body), '}'] : [];
  const shown =
    guise === 'comment' ? commentedOut([...hoisted, ...own]) : guise === 'string' ? messageAbout(scene) : own;
  const inFile = inHost ? intoHost(snippet, host, random) : [linesAt(host, host.above, shown)];
  const elsewhere = module && guise === 'live' ? modulePieces(module, file, scene, claimPath) : [];
  if (!elsewhere) return undefined;

  const pieces = [...inFile, ...elsewhere].map((piece) => ({
    ...piece,
    text: piece.text.replaceAll(marks.client, () => host.client ?? ''),
  }));
  const code = withoutMarks([...hoisted, ...own].join('\n').replaceAll(marks.client, () => standaloneClient));
  return { ...placement, pieces, standalone: { code, client: standaloneClient, globals: settings.globals } };
}

function sceneOf(placement: Placement, tools: Pick<Scene, 'names' | 'random' | 'setting'>): Scene {
  const { field, operation, host, inHost, strict, carrier } = placement;
  const hostsResult = inHost && carrier.needs === 'result' ? host.result?.name : undefined;
  return {
    ...tools,
    field,
    operation,
    strict,
    callee:
      operation.onClient && (host.client || inHost) ? `${marks.client}.${operation.element}` : (host.callee ?? ''),
    result: hostsResult ?? tools.names.fresh('result'),
    typed: host.file.typed,
    sdk: operation.onClient && (host.client || inHost) ? host.file.sdk : undefined,
    infers: host.resolves,
    hasModules: host.file.imports !== undefined,
  };
}

function withOwnCall(snippet: Snippet, scene: Scene, canAwait: boolean): string[] {
  const { before = [], member, after } = snippet;
  const params = snippet.params ?? (member && paramsWith(scene, member));
  const call = snippet.call ?? callTo(scene, snippet.callee ?? scene.callee, params);
  const { returnsPromise } = scene.operation;
  if (after) return [...before, `const ${scene.result} = ${returnsPromise ? 'await ' : ''}${call};`, ...after];
  return [...before, `${!returnsPromise ? '' : canAwait ? 'await ' : oneOf(scene, 'void ', '')}${call};`];
}

function linesAt({ file }: Host, { offset, margin }: Gap, lines: readonly string[]): Piece {
  return { file: file.path, offset, text: restyleLines(lines, file.style, margin) };
}

function intoHost({ before, member, params, after }: Snippet, host: Host, random: Random): Piece[] {
  return [
    ...(before ? [linesAt(host, host.above, before)] : []),
    ...(member || params ? [intoParams(host, member, params, random)] : []),
    ...(after && host.result ? [linesAt(host, host.result.below, after)] : []),
  ];
}

function intoParams(host: Host, member = '', params: string | undefined, random: Random): Piece {
  const { file, node, operation } = host;
  const literal = node.arguments[operation.paramsAt ?? -1];
  const at = (offset: number, code: string): Piece => {
    const oneLine = code.replace(/,\n\t*(?=\})/g, ' ').replace(/\n\t*/g, ' ');
    return { file: file.path, offset, text: restyle(oneLine, file.style, '') };
  };
  if (!literal || !ts.isObjectLiteralExpression(literal)) {
    return at(node.arguments.end, `${node.arguments.length > 0 ? ', ' : ''}${params ?? inline([member])}`);
  }
  const gap = random.pick(gapsIn(literal));
  if (gap) return linesAt(host, gap, [`${member},`]);
  const next = random.pick(literal.properties);
  return next ? at(next.getStart(), `${member}, `) : at(literal.getStart() + 1, ` ${member} `);
}
