export const PASSWORD_HINT =
  'Password must be at least 8 characters and contain uppercase and lowercase letters.';

export function isGoodPassword(password: string): boolean {
  return [...password].length >= 8 && /\p{Lu}/u.test(password) && /\p{Ll}/u.test(password);
}
