import type { Entry } from './entry';

const ORGANISMS = [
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

function forEachOrganism(measure: string, rest: Pick<Entry, 'quantity' | 'fail'>): Entry[] {
  return ORGANISMS.map((organism) => ({
    name: `${organism}_${measure}`,
    label: `${organism.charAt(0).toUpperCase()}${organism.slice(1).replace('_', ' ')} ${measure}`,
    vocabulary: 'glos',
    ...rest,
  }));
}

export const OMICS: Entry[] = [
  ...forEachOrganism('abundance', { quantity: 'percent', fail: [0, 100] }),
  ...forEachOrganism('count', { quantity: 'cells', fail: [0, 1e10] }),
];
