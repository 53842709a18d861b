/** QARTOD's flag codes. */
export const FLAG = { pass: 1, notEvaluated: 2, suspect: 3, fail: 4, missing: 9 } as const;
export type Flag = (typeof FLAG)[keyof typeof FLAG];

export const FLAG_LABELS: Record<Flag, string> = {
  1: 'Pass',
  2: 'Not Evaluated',
  3: 'Suspect',
  4: 'Fail',
  9: 'Missing',
};
