declare module '@npmcli/config' {
  import type { Options } from 'npm-registry-fetch';

  export default class Config {
    constructor(options: Record<string, unknown>);
    load(): Promise<void>;
    isDefault(key: string): boolean;
    readonly flat: Options;
  }
}

declare module '@npmcli/config/lib/definitions/index.js' {
  const definitions: Record<string, unknown>;
  export default definitions;
}
