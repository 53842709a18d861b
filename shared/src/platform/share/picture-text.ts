export type Pen = CanvasRenderingContext2D;

export interface TextStyle {
  /** As in CSS. */
  font: string;
  color: string;
  align?: CanvasTextAlign;
}

export interface TextBlock extends TextStyle {
  x: number;
  /** The top of the first line. */
  y: number;
  width: number;
  lineHeight: number;
  maxLines?: number;
}

/** Breaks between words, or inside one that is too long. What is left over becomes an ellipsis. */
export function wrapLines(
  text: string,
  fits: (line: string) => boolean,
  maxLines: number,
): string[] {
  const lines: string[] = [];
  let rest = [...text.trim().replace(/\s+/g, ' ')];

  while (rest.length > 0) {
    const ending = lines.length === maxLines - 1 ? '…' : '';
    if (fits(rest.join(''))) return [...lines, rest.join('')];

    let end = 1;
    while (end < rest.length && fits(rest.slice(0, end + 1).join('') + ending)) end++;
    if (ending) return [...lines, rest.slice(0, end).join('').trimEnd() + ending];

    const space = rest.lastIndexOf(' ', end);
    lines.push(rest.slice(0, space > 0 ? space : end).join(''));
    rest = rest.slice(space > 0 ? space + 1 : end);
  }
  return lines;
}

/** Writes one line, whose middle is at `y`. Gives its width. */
export function writeLine(pen: Pen, text: string, x: number, y: number, style: TextStyle): number {
  const { font, color, align = 'left' } = style;

  Object.assign(pen, { font, fillStyle: color, textAlign: align, textBaseline: 'middle' });
  pen.fillText(text, x, y);
  return pen.measureText(text).width;
}

/** Gives the `y` beneath its last line. */
export function writeBlock(pen: Pen, text: string, block: TextBlock): number {
  const { x, y, width, lineHeight, maxLines = 1 } = block;

  pen.font = block.font;
  const lines = wrapLines(text, (line) => pen.measureText(line).width <= width, maxLines);

  lines.forEach((line, index) => writeLine(pen, line, x, y + (index + 0.5) * lineHeight, block));
  return y + lines.length * lineHeight;
}
