export const NAME_COLUMNS = ['given_name', 'family_name', 'preferred_username'] as const;

type Named = Record<(typeof NAME_COLUMNS)[number], string | null>;

/** An outside provider may put the address in any of these fields, and only admins may see that. */
export function withoutAddress(text: string | null): string | null {
  return text?.includes('@') ? null : text;
}

export function nameOf({ given_name, family_name, preferred_username }: Named): string | null {
  const fullName = [given_name, family_name].map(withoutAddress).join(' ').trim();

  return fullName || withoutAddress(preferred_username);
}
