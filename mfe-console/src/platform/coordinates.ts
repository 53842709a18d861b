interface Position {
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
