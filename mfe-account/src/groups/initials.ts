/** The first letter or digit of each of the first two words that have one. */
export function initialsOf(name: string): string {
  return [...name.matchAll(/([\p{L}\p{N}])\S*/gu)]
    .slice(0, 2)
    .map((word) => word[1]?.toUpperCase())
    .join('');
}
