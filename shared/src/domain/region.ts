/** A box around the lakes and their rivers, in degrees. */
export const REGION = { south: 40, north: 50, west: -94, east: -73 };

export function isInRegion(latitude: number, longitude: number): boolean {
  const { south, north, west, east } = REGION;

  return latitude >= south && latitude <= north && longitude >= west && longitude <= east;
}
