import type { Mutator } from './mutator.js';
import { operationRemoved } from './operation-removed.js';
import { operationRenamed } from './operation-renamed.js';
import { requestPropertyBecameRequired } from './request-property-became-required.js';
import { requestEnumValueRemoved } from './request-property-enum-value-removed.js';
import { requestPropertyRemoved } from './request-property-removed.js';
import { requestPropertyRenamed } from './request-property-renamed.js';
import { requestTypeChanged } from './request-property-type-changed.js';
import { responsePropertyBecameNullable } from './response-property-became-nullable.js';
import { responsePropertyBecameOptional } from './response-property-became-optional.js';
import { responseEnumValueRemoved } from './response-property-enum-value-removed.js';
import { responsePropertyRemoved } from './response-property-removed.js';
import { responsePropertyRenamed } from './response-property-renamed.js';
import { responseTypeChanged } from './response-property-type-changed.js';

export const mutators: readonly Mutator[] = [
  requestPropertyRemoved,
  responsePropertyRemoved,
  operationRemoved,
  requestPropertyRenamed,
  responsePropertyRenamed,
  operationRenamed,
  requestPropertyBecameRequired,
  requestEnumValueRemoved,
  responseEnumValueRemoved,
  requestTypeChanged,
  responseTypeChanged,
  responsePropertyBecameNullable,
  responsePropertyBecameOptional,
];
