import { DAY_SECONDS, ORGANISMS, type Organism } from '@tern/shared/domain';
import { bayShare } from './lakes';
import { channelOf, noise } from './noise';
import type { Place } from './place';
import { annualWave } from './seasons';

/** Its weight in clear water and in a rich bay at its best, its best day, and how sharply it peaks. */
type Niche = [clear: number, bay: number, peakDay: number, sharpness: number];

const NICHES: Record<Organism, Niche> = {
  anabaena: [0.6, 5, 195, 1.4],
  aphanizomenon: [2, 16, 285, 1],
  cuspidothrix: [0, 1.5, 240, 2],
  cyanobium: [38, 20, 205, 0.7],
  cylindrospermopsis: [0, 4, 235, 3.5],
  diatoms: [42, 38, 70, 1],
  didymosphenia: [2.5, 0, 130, 0.8],
  dolichospermum: [5, 26, 185, 1.8],
  dreissenid_mussels: [3, 7, 180, 1.1],
  lyngbya: [0.1, 2.5, 260, 1],
  microcystis: [1.5, 95, 232, 1.7],
  oscillatoria: [0.8, 2, 150, 0.6],
  planktothrix: [1, 18, 290, 0.7],
  pseudanabaena: [4, 10, 250, 0.9],
  raphidiopsis: [0, 1, 225, 4],
};

/**
 * Each organism's percent of the community: diatoms in the cold months, tiny cyanobacteria in clear
 * summer water, and Microcystis in the bays in August.
 */
export function community(place: Place, time: number): [Organism, number][] {
  const bay = bayShare(place);
  const weights = ORGANISMS.map((organism): [Organism, number] => {
    const [clear, rich, peakDay, sharpness] = NICHES[organism];
    const season = sharpness * (annualWave(time, peakDay) - 1);
    const luck = noise(channelOf(organism), time / (24 * DAY_SECONDS), 3 * place.longitude);

    return [organism, (clear * (1 - bay) + rich * bay) * Math.exp(season + 0.9 * luck)];
  });
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);

  return weights.map(([organism, weight]) => [organism, (100 * weight) / total]);
}
