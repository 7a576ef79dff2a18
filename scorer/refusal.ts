/** Why a gate or a comparison has no answer for these inputs. It is neither a pass nor a failure. */
export interface Refusal {
  readonly refused: string;
  /** What to do about it. */
  readonly next: string;
}

export const isRefusal = (value: object): value is Refusal => 'refused' in value;
