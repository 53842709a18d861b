import type { Pin, PinReading } from './pins';

export interface PillSize {
  width: number;
  height: number;
}

const HEIGHT_PX = 26;
const BARE_PX = 22;
export const SELECTED_SCALE = 1.25;

// Pills are given these widths, rather than measured, so that clustering knows them in advance.
const ENDS_AND_ICON_PX = 30;
const READING_CHARACTER_PX = 8;
const OLD_MARK_PX = 14;
const COUNT_DIGIT_PX = 7;
const COUNT_SIGN_AND_RULE_PX = 13;

export function readingLabel({ text, isUnconfirmed }: PinReading): string {
  return `${text}°${isUnconfirmed ? '?' : ''}`;
}

export function pillSize({ reading }: Pin, othersCount: number, isSelected: boolean): PillSize {
  const readingPx = reading
    ? readingLabel(reading).length * READING_CHARACTER_PX + (reading.isOld ? OLD_MARK_PX : 0)
    : 0;
  const countPx =
    othersCount > 0 ? String(othersCount).length * COUNT_DIGIT_PX + COUNT_SIGN_AND_RULE_PX : 0;
  const scale = isSelected ? SELECTED_SCALE : 1;

  if (readingPx + countPx === 0) return { width: BARE_PX * scale, height: BARE_PX * scale };
  return { width: (ENDS_AND_ICON_PX + readingPx + countPx) * scale, height: HEIGHT_PX * scale };
}
