import { ts } from 'ts-morph';
import { inPackage } from '../../../corpus/sites/position.js';
import type { CallNode } from '../../../corpus/sites/site.js';
import type { Flow } from './flow.js';
import type { VendorValue } from './value.js';
import { distinct, isObjectType } from './vendor-types.js';

/** The SDK's signatures that a call may mean. A class counts with or without `new`, as CommonJS allows. */
export function signaturesOf({ types }: VendorValue): ts.Signature[] {
  return types
    .filter(isObjectType)
    .flatMap((type) => [...type.getCallSignatures(), ...type.getConstructSignatures()])
    .filter(({ declaration }) => !declaration || inPackage(declaration));
}

/** Those that take this many arguments, or all if none does: JavaScript may add a callback. */
export function applicable(signatures: readonly ts.Signature[], call: CallNode): readonly ts.Signature[] {
  const count = call.arguments?.length ?? 0;
  const fitting = signatures.filter(({ parameters }) => count <= parameters.length || isRest(parameters.at(-1)));
  return fitting.length > 0 ? fitting : signatures;
}

function isRest(parameter: ts.Symbol | undefined): boolean {
  const declaration = parameter?.valueDeclaration;
  return declaration !== undefined && ts.isParameter(declaration) && declaration.dotDotDotToken !== undefined;
}

export function parameterTypes(flow: Flow, signatures: readonly ts.Signature[], index: number): ts.Type[] {
  return distinct(
    signatures.flatMap(({ parameters }) => {
      const parameter = parameters[index] ?? (isRest(parameters.at(-1)) ? parameters.at(-1) : undefined);
      const types = parameter ? flow.types.ofProperty(parameter) : [];
      return isRest(parameter) ? flow.types.items(types) : types;
    }),
  );
}

export function resultOf(flow: Flow, callee: VendorValue, call: CallNode): VendorValue | undefined {
  const signatures = applicable(signaturesOf(callee), call);
  if (signatures.length === 0) return undefined;
  const types = distinct(signatures.flatMap((signature) => flow.types.split(signature.getReturnType())));
  return { kind: 'vendor', types, elements: [], call, parent: callee };
}
