/** A piece of a file, short and printable enough for an error message. */
export function quote(cell: string | number, length = 40): string {
  const text = String(cell);

  return JSON.stringify(text.length > length ? `${text.slice(0, length)}…` : text);
}
