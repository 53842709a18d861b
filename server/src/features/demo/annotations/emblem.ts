export interface Emblem {
  color: string;
  /** An SVG path on a square of 48, drawn in white. */
  emblem: string;
}

export async function drawLogo({ color, emblem }: Emblem): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="144" height="144" viewBox="0 0 48 48">
    <circle cx="24" cy="24" r="24" fill="${color}"/>
    <path d="${emblem}" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>
  </svg>`;

  return sharp(Buffer.from(svg)).webp({ lossless: true }).toBuffer();
}
