import type { ColumnReport } from '@tern/shared/contract';
import type { DepthClues } from './depth';

/** What the rest of the table measures. */
export interface Setting {
  hasWater: boolean;
  hasWeather: boolean;
  hasAirTemperature: boolean;
  hasWaterTemperature: boolean;
}

export interface Clues extends DepthClues {
  name: string;
  /** From a row or column of units. */
  unit?: string;
  /** The format's own numbers for no reading. */
  missing?: number[];
  setting?: Setting;
  /** Among the first values. */
  largest?: number;
}

/** The report of a column that cannot be read, with what a mapping must give. */
export function leftOut(
  { name }: Clues,
  needs: ColumnReport['needs'],
  reason: string,
  standardName?: string,
): ColumnReport {
  return { name, role: 'ignore', standard_name: standardName, needs, reason };
}
