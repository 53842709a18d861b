import { readingOf, type Pin, type PinReading } from './pins';

export interface PillSize {
  width: number;
  height: number;
}

const HEIGHT_PX = 26;
const BARE_PX = 22;
export const SELECTED_SCALE = 1.25;

export const STATUS_PX = 13;
export const GROUP_ICON_PX = 18;
export const DONUT_PX = 26;

// Pills are given these widths, rather than measured, so that clustering knows them in advance.
const ENDS_AND_ICON_PX = 30;
const READING_CHARACTER_PX = 8;
const UNIT_CHARACTER_PX = 7;
const OLD_MARK_PX = 14;
const COUNT_DIGIT_PX = 7;
const COUNT_SIGN_AND_RULE_PX = 13;

/** '65°', '2.3?' or '12%': all but a unit that is set in smaller type. */
export function readingLabel({ text, symbol, isUnconfirmed }: PinReading): string {
  return `${text}${symbol.startsWith('°') ? '°' : ''}${isUnconfirmed ? '?' : ''}`;
}

export function unitLabel({ symbol }: PinReading): string {
  return symbol.startsWith('°') ? '' : symbol;
}

function readingWidth(reading: PinReading): number {
  // A percent sign is as wide as two digits.
  const characters = readingLabel(reading).replace('%', '00').length;

  return (
    characters * READING_CHARACTER_PX +
    unitLabel(reading).replace('m', 'nn').length * UNIT_CHARACTER_PX +
    (reading.isOld ? OLD_MARK_PX : 0)
  );
}

export function pillSize(pin: Pin, othersCount: number, isSelected: boolean): PillSize {
  const reading = readingOf(pin);
  const contentPx =
    (reading ? readingWidth(reading) : 0) +
    (pin.platform.marker_icon ? GROUP_ICON_PX : 0) +
    (othersCount > 0 ? String(othersCount).length * COUNT_DIGIT_PX + COUNT_SIGN_AND_RULE_PX : 0);
  const scale = isSelected ? SELECTED_SCALE : 1;

  if (pin.sample) {
    const side = DONUT_PX + 6;

    return { width: (side + (contentPx && contentPx + 8)) * scale, height: side * scale };
  }
  if (contentPx === 0) return { width: BARE_PX * scale, height: BARE_PX * scale };
  return { width: (ENDS_AND_ICON_PX + contentPx) * scale, height: HEIGHT_PX * scale };
}
