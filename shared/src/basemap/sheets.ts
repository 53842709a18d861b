import type { Sheet, SheetName } from '@tern/shared/scene';

export async function fetchSheet(name: SheetName): Promise<Sheet> {
  // Land is ornament, and on a weak signal must not hold the readings up.
  const priority = name === 'lakes' ? 'auto' : 'low';
  const response = await fetch(`/basemap/${name}.json`, { priority });

  if (!response.ok) throw new Error(`The server answered ${response.status} for the ${name} sheet`);
  return (await response.json()) as Sheet;
}
