import type { Carrier } from './carrier.js';
import { aliasedMethod } from './carriers/aliased-method.js';
import { anyParams } from './carriers/any-params.js';
import { anyRead } from './carriers/any-read.js';
import { conditionalSpread } from './carriers/conditional-spread.js';
import { configuredKey } from './carriers/configured-key.js';
import { configuredOperation } from './carriers/configured-operation.js';
import { destructuring } from './carriers/destructuring.js';
import { directCall } from './carriers/direct-call.js';
import { expandString } from './carriers/expand-string.js';
import { helperReturn } from './carriers/helper-return.js';
import { literalKey } from './carriers/literal-key.js';
import { mapCallback } from './carriers/map-callback.js';
import { nestedKey } from './carriers/nested-key.js';
import { paramsVariable } from './carriers/params-variable.js';
import { resultRead } from './carriers/result-read.js';
import { spread } from './carriers/spread.js';
import { webhookCast } from './carriers/webhook-cast.js';
import { wrapper } from './carriers/wrapper.js';

export const carriers: readonly Carrier[] = [
  literalKey,
  nestedKey,
  resultRead,
  destructuring,
  directCall,
  paramsVariable,
  spread,
  conditionalSpread,
  helperReturn,
  wrapper,
  aliasedMethod,
  mapCallback,
  webhookCast,
  anyRead,
  anyParams,
  expandString,
  configuredKey,
  configuredOperation,
];
