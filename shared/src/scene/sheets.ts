export type SheetName = 'lakes' | 'land' | 'detail';

export type AreaKind = 'lake' | 'shade' | 'urban' | 'water';
export type LineKind = 'byway' | 'road' | 'state' | 'country' | 'river' | 'strait';

export type Side = 'e' | 'w' | 'n' | 's';

export interface SheetLayer {
  kind: AreaKind | LineKind;
  /** For shading: 0 is the band nearest the shore. */
  tone?: number;
  stepMeters: number;
  /** A shape is one line, or a ring and its holes. Each is a packed path. */
  shapes: number[][][];
}

/** One file of the base map, in Web Mercator, as shared/tooling/geodata writes it. */
export interface Sheet {
  layers: SheetLayer[];
  /** Most important first. Positions are in hundreds of metres. */
  towns: [name: string, x: number, y: number, fromZoom: number, landward: Side][];
}

/** Turns steps from each point to the next into x, y, x, y… in metres. */
export function unpack(path: readonly number[], stepMeters: number): number[] {
  const flat: number[] = [];

  path.forEach((steps, at) => flat.push((flat[at - 2] ?? 0) + steps * stepMeters));
  return flat;
}
