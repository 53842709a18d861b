import { isInRegion } from './region';

export interface Position {
  latitude: number;
  longitude: number;
}

function formatBoth(
  { latitude, longitude }: Position,
  format: (degrees: number) => string,
): string {
  const northing = `${format(Math.abs(latitude))} ${latitude < 0 ? 'S' : 'N'}`;
  const easting = `${format(Math.abs(longitude))} ${longitude < 0 ? 'W' : 'E'}`;

  return `${northing}, ${easting}`;
}

/** '41.9820° N, 86.6190° W'. */
export function decimalDegrees(position: Position): string {
  return formatBoth(position, (degrees) => `${degrees.toFixed(4)}°`);
}

/** '41° 58.920′ N, 86° 37.140′ W', as a boat's plotter takes it. */
export function degreesAndMinutes(position: Position): string {
  return formatBoth(position, (degrees) => {
    // Rounded before it is split, so that 59.9999′ carries into the degrees.
    const thousandths = Math.round(degrees * 60_000);
    const minutes = ((thousandths % 60_000) / 1000).toFixed(3).padStart(6, '0');

    return `${Math.floor(thousandths / 60_000)}° ${minutes}′`;
  });
}

/** A position as it stands in two fields. */
export type PositionText = Record<keyof Position, string>;

const MAX_DEGREES = { latitude: 90, longitude: 180 };

/** Decimal degrees within the axis's range, or else null. */
export function readDegrees(text: string, axis: keyof Position): number | null {
  const plain = text.trim().replace('−', '-');
  const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain);

  return isNumber && Math.abs(Number(plain)) <= MAX_DEGREES[axis] ? Number(plain) : null;
}

export function readPosition(text: PositionText): Position | null {
  const latitude = readDegrees(text.latitude, 'latitude');
  const longitude = readDegrees(text.longitude, 'longitude');

  return latitude === null || longitude === null ? null : { latitude, longitude };
}

/** To five decimals, which is about a metre. */
export function toPositionText({ latitude, longitude }: Position): PositionText {
  const write = (degrees: number): string => String(Number(degrees.toFixed(5)));

  return { latitude: write(latitude), longitude: write(longitude) };
}

/** A valid position that is probably a slip. It may be sent all the same. */
export function positionDoubt({ latitude, longitude }: Position): string | undefined {
  if (isInRegion(latitude, longitude)) return undefined;

  const far = 'This position is far from the Great Lakes.';
  if (isInRegion(latitude, -longitude)) return `${far} Did you mean a longitude of ${-longitude}?`;

  return isInRegion(longitude, latitude) ? `${far} Are the two numbers swapped?` : far;
}
