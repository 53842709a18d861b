import { ORGANISMS, omicsLabel } from '@tern/shared/domain';
import type { Entry } from './entry';

function forEachOrganism(measure: string, rest: Pick<Entry, 'quantity' | 'fail'>): Entry[] {
  return ORGANISMS.map((organism) => ({
    name: `${organism}_${measure}`,
    label: `${omicsLabel(organism)} ${measure}`,
    vocabulary: 'glos',
    ...rest,
  }));
}

export const OMICS: Entry[] = [
  ...forEachOrganism('abundance', { quantity: 'percent', fail: [0, 100] }),
  ...forEachOrganism('count', { quantity: 'cells', fail: [0, 1e10] }),
];
