export function siteKey(name: string): string {
  return name.trim().toLowerCase();
}
