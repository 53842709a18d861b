/** Why one reading is not stored. It is returned, not thrown: a batch may hold 100,000 of them. */
export class Refusal {
  constructor(readonly reason: string) {}
}

const MAX_QUOTED_LENGTH = 80;

/** The sender's own text, cut short for use in a reason. */
export function quoted(text: string): string {
  return `'${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}'`;
}
