/** A message for each field that is wrong, by the API's name for it. */
export type Faults<Field extends string> = Partial<Record<Field, string>>;

/**
 * Gives the parts of a refusal, such as 'title: must be …', to the fields that they name.
 * `rest` is what names none of them.
 */
export function placeRefusal<Field extends string>(
  error: Error | null,
  labels: Record<Field, string>,
): { faults: Faults<Field>; rest: string } {
  const faults: Faults<Field> = {};
  const rest: string[] = [];

  for (const part of error?.message.split(/; (?=[\w.[\]]+: )/) ?? []) {
    const [, field = '', cause] = /^(\w+)[\w.[\]]*: (.+)$/s.exec(part) ?? [];

    if (Object.hasOwn(labels, field))
      faults[field as Field] ??= `${labels[field as Field]} ${cause}`;
    else rest.push(part);
  }
  return { faults, rest: rest.join('; ') };
}

export function hasFaults(faults: Faults<string>): boolean {
  return Object.values(faults).some(Boolean);
}
