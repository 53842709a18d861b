import type { Brand } from '@tern/shared/contract';

type Colors = Brand['colors'];

/** WCAG 2's level AA, for text of ordinary size. */
const MIN_CONTRAST = 4.5;

const PAIRS: [text: keyof Colors, ground: keyof Colors][] = [
  ['ink', 'paper'],
  ['muted', 'paper'],
  ['muted', 'tint'],
  ['primary', 'paper'],
  ['primary', 'tint'],
  ['accent', 'paper'],
  ['accentOnInk', 'ink'],
];

/** WCAG 2's relative luminance of a `#RRGGBB` colour. */
function luminance(color: string): number {
  const linear = (at: number): number => {
    const value = parseInt(color.slice(at, at + 2), 16) / 255;

    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };

  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);

  return Math.max(ratio, 1 / ratio);
}

/** A line for each of a brand's text colours that would be hard to read. */
export function contrastWarnings(colors: Colors): string[] {
  return PAIRS.flatMap(([text, ground]) => {
    const ratio = Math.floor(contrast(colors[text], colors[ground]) * 10) / 10;

    return ratio < MIN_CONTRAST
      ? `The brand's colors.${text} has a contrast of ${ratio}:1 on colors.${ground}. Text needs ${MIN_CONTRAST}:1.`
      : [];
  });
}
