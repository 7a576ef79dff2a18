import type { SdkUser } from '../sources/sdk/choose.js';
import type { Workspace } from '../typescript/workspace.js';
import { indexSites, type SiteIndex } from './site-index.js';

/** A workspace whose site index is made when it is wanted, and again if it was let go to free memory. */
export interface Indexed {
  readonly workspace: Workspace;
  index(): SiteIndex;
  letGo(): void;
}

export function indexed(workspace: Workspace, sdkUsers: readonly SdkUser[]): Indexed {
  let held: SiteIndex | undefined;
  return {
    workspace,
    index() {
      held ??= indexSites(workspace, sdkUsers);
      return held;
    },
    letGo() {
      held = undefined;
    },
  };
}
