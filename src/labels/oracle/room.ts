import type { ts } from 'ts-morph';
import type { Workspace } from '../../typescript/workspace.js';

/** What a worker's heap can give to parsed files and checkers, with some left for the collector to work in. */
const roomBytes = 1.35e9;
/** Parsed and bound, with its share of the text. */
const bytesOfNode = 260;
/** With its symbols, and what a checker notes of the nodes that have it. */
const bytesOfType = 2000;

/** A checker that was at work before, and can be made again. */
export interface Spare {
  readonly types: number;
  /** The parsed files of its program, which this does not keep alive. */
  readonly files: WeakSet<ts.SourceFile>;
  letGo(): void;
}

/** The memory for an upgrade's checkers. Counts decide, and not the heap, so every machine does the same work. */
export interface Room {
  typesThatFit(): number;
  /** Lets go of the spare checker, and of the parsed files that none of these programs has, if there are any programs. */
  clear(programs: readonly ts.Program[]): void;
}

/** `kept` are files whose nodes must stay what they are. */
export function roomIn(workspace: Workspace, kept: readonly ts.SourceFile[], spare: Spare, bytes = roomBytes): Room {
  let spareTypes = spare.types;
  return {
    typesThatFit() {
      const nodes = workspace.parsedFiles().reduce((sum, file) => sum + nodesIn(file), 0);
      return (bytes - nodes * bytesOfNode) / bytesOfType - spareTypes;
    },
    clear(programs) {
      spare.letGo();
      spareTypes = 0;
      if (programs.length > 0)
        workspace.keepOnly(new WeakSet([...kept, ...programs.flatMap((own) => own.getSourceFiles())]));
    },
  };
}

/** The parser counts them, which the public types leave out. */
const nodesIn = (file: ts.SourceFile): number => (file as ts.SourceFile & { nodeCount: number }).nodeCount;
