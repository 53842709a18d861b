import type { Organism, Toxin } from '@tern/shared/domain';
import { community } from '../simulation/community';
import { waterQuality } from '../simulation/water-quality';
import { atDepth, sample, type Instrument, type Sample } from './instrument';

export const SAMPLE_METERS = 1;

const DEEP_INTAKE_METERS = 5;
const CELLS_PER_CHLOROPHYLL = 4200;

/** Micrograms per litre. */
const MICROCYSTIN_LIMIT = 0.1;
const MINOR_TOXIN_LIMIT = 0.01;

/** Who makes each of the rarer toxins, and how much for each unit of their chlorophyll. */
const MAKERS: [Toxin, Organism[], number][] = [
  ['anatoxin_a', ['anabaena', 'dolichospermum', 'cuspidothrix', 'oscillatoria'], 0.12],
  ['cylindrospermopsin', ['cylindrospermopsis', 'raphidiopsis', 'aphanizomenon'], 0.06],
  ['saxitoxin', ['lyngbya', 'aphanizomenon', 'planktothrix'], 0.025],
];

function toxin(name: string, micrograms: number, limit = 0): Sample {
  return {
    ...sample(name, 'micrograms_per_liter', Math.max(micrograms, limit), 3),
    ...(micrograms < limit && { qualifier: '<' }),
  };
}

/** What a laboratory finds in a bottle: the organisms by their DNA, and their toxins. */
export const sequencer: Instrument = ({ place, time, error }) => {
  const water = waterQuality(place, time);
  const chlorophyll = water.chlorophyllMicrogramsPerLiter;
  const shares = community(place, time);
  const shareOf = (makers: Organism[]): number =>
    shares.reduce((sum, [name, percent]) => sum + (makers.includes(name) ? percent / 100 : 0), 0);

  return atDepth(SAMPLE_METERS, [
    ...shares.flatMap(([name, percent]) => [
      sample(`${name}_abundance`, 'percent', percent, 3),
      sample(
        `${name}_count`,
        'cells_per_milliliter',
        (percent / 100) * chlorophyll * CELLS_PER_CHLOROPHYLL,
        0,
      ),
    ]),
    toxin(
      'microcystin',
      water.microcystinMicrogramsPerLiter * (1 + 0.2 * error(23)),
      MICROCYSTIN_LIMIT,
    ),
    ...MAKERS.map(([name, makers, potency]) =>
      toxin(name, potency * chlorophyll * shareOf(makers), MINOR_TOXIN_LIMIT),
    ),
  ]);
};

/** An Environmental Sample Processor, with an intake near the surface and one near the bottom. */
export function sampleProcessor(detectionLimit: number): Instrument {
  const quantifiable = { from: 3 * detectionLimit, to: 400 * detectionLimit };
  const flag = (name: string, isSo: boolean): Sample =>
    sample(`microcystin_${name}`, 'boolean', Number(isSo), 0);

  function assay(found: number): Sample[] {
    const isAbove = found > quantifiable.to;

    return [
      isAbove
        ? { ...toxin('microcystin', quantifiable.to), qualifier: '>' }
        : toxin('microcystin', found, detectionLimit),
      toxin('microcystin_llod', detectionLimit),
      toxin('microcystin_lloq', quantifiable.from),
      flag('lt_llod', found < detectionLimit),
      flag('is_estimate', found >= detectionLimit && found < quantifiable.from),
      flag('gt_uloq', isAbove),
    ];
  }

  return ({ place, time, error }) => {
    const surface = waterQuality(place, time).microcystinMicrogramsPerLiter;

    return [
      ...atDepth(SAMPLE_METERS, assay(surface * (1 + 0.2 * error(23)))),
      ...atDepth(DEEP_INTAKE_METERS, assay(surface * (0.3 + 0.25 * error(24)))),
    ];
  };
}
