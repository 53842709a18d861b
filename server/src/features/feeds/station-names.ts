const STATES = /[, ] ?(IL|IN|MI|MN|NY|OH|ON|PA|WI)$/;

const SPELLINGS: [RegExp, string][] = [
  [/\bC\.?G\b\.?/, 'Coast Guard'],
  [/ MET$/, ''],
  [/\bPt\b\.?/, 'Point'],
  [/\bSt (?=[A-Z])/, 'St. '],
  [/^NW /, 'Northwest '],
  [/ - /, ', '],
];

export interface StationName {
  name: string;
  /** The state or province, where NDBC's name ends in one. */
  state: string | undefined;
}

/**
 * The name that people use: '9063020 - Buffalo, NY' is Buffalo, and
 * 'WEST ERIE - 16 NM NW of Lorain, OH' is West Erie.
 */
export function cleanName(listedName: string): StationName {
  const withoutCodes = listedName.replace(/^[A-Z]*\d+ ?- /, '').replace(/ ?\(\d+\)$/, '');
  const state = STATES.exec(withoutCodes)?.[1];
  const place = withoutCodes.replace(STATES, '').split(/,| \/ /)[0] ?? '';

  // NDBC's own buoys name their part of the lake in capitals, and go on to give directions.
  const region = /^([A-Z]{3,}\b[^-]*)(?: -|- )/.exec(place)?.[1];
  const name =
    region?.replace(/\B[A-Z]/g, (letter) => letter.toLowerCase()) ??
    SPELLINGS.reduce((text, [short, full]) => text.replace(short, full), place);

  return { name: name.trim(), state };
}

/** Grand Marais is in both Michigan and Minnesota, so each keeps its state. */
export function distinctName({ name, state }: StationName, all: StationName[]): string {
  const hasNamesake = all.some(
    (other) => other.name === name && other.state && other.state !== state,
  );

  return state && hasNamesake ? `${name}, ${state}` : name;
}
