export interface Line {
  number: number;
  text: string;
}

/** The lines that hold anything, trimmed. NDBC ends every line, so an open last line is a cut. */
export function readLines(text: string): Line[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }));
  const last = lines.at(-1);

  if (last?.text) throw new Error(`the file is cut short in line ${last.number}`);
  return lines.filter((line) => line.text !== '');
}
