export interface Refusal<Field extends string> {
  byField: Partial<Record<Field, string>>;
  /** What concerns none of the form's fields. */
  rest?: string;
}

/** Sorts the API's 'field: cause; field: cause' by field, so that each shows where it belongs. */
export function readRefusal<Field extends string>(
  error: Error | null,
  fields: readonly Field[],
): Refusal<Field> {
  const byField: Refusal<Field>['byField'] = {};
  const others: string[] = [];

  for (const part of error?.message.split(/; (?=[\w.]+: )/) ?? []) {
    const field = fields.find((name) => part.startsWith(`${name}: `));
    const cause = part.slice(`${field}: `.length);

    if (field) byField[field] ??= cause.charAt(0).toUpperCase() + cause.slice(1);
    else others.push(part);
  }
  return { byField, rest: others.join('; ') || undefined };
}
