/** Each has an `_abundance` in percent and a `_count` in cells per millilitre. */
export const ORGANISMS = [
  'anabaena',
  'aphanizomenon',
  'cuspidothrix',
  'cyanobium',
  'cylindrospermopsis',
  'diatoms',
  'didymosphenia',
  'dolichospermum',
  'dreissenid_mussels',
  'lyngbya',
  'microcystis',
  'oscillatoria',
  'planktothrix',
  'pseudanabaena',
  'raphidiopsis',
] as const;
export type Organism = (typeof ORGANISMS)[number];

/** Standard names, all in micrograms per litre. */
export const TOXINS = [
  'microcystin',
  'particulate_microcystin',
  'dissolved_microcystin',
  'anatoxin_a',
  'cylindrospermopsin',
  'saxitoxin',
] as const;
export type Toxin = (typeof TOXINS)[number];

/** 'Dreissenid mussels', 'Anatoxin-a'. */
export function omicsLabel(name: Organism | Toxin): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/_a$/, '-a').replace('_', ' ');
}
