import { waterQuality } from '../simulation/water-quality';
import { atDepth, sample, type Instrument, type Sample } from './instrument';

const INTAKE_METERS = 1;
/** Micrograms per litre: the simulated sonde's calibration. */
const CHLOROPHYLL_PER_RFU = 4;

function concentration(substance: string, unit: string, value: number, decimals: number): Sample {
  return sample(`mass_concentration_of_${substance}_in_sea_water`, unit, value, decimals);
}

export const sonde: Instrument = ({ place, time, error }) => {
  const water = waterQuality(place, time);
  const noisy = (value: number, index: number): number => value * (1 + 0.06 * error(index));
  const chlorophyll = noisy(water.chlorophyllMicrogramsPerLiter, 21);

  return atDepth(INTAKE_METERS, [
    concentration('oxygen', 'milligrams_per_liter', water.oxygenMilligramsPerLiter, 2),
    sample('fractional_saturation_of_oxygen_in_sea_water', 'percent', water.oxygenPercent, 1),
    sample('sea_water_ph_reported_on_total_scale', 'ph', water.ph, 2),
    sample('sea_water_turbidity', 'ntu', noisy(water.turbidityNtu, 20), 1),
    concentration('chlorophyll', 'micrograms_per_liter', chlorophyll, 2),
    sample('chlorophyll_fluorescence', 'rfu', chlorophyll / CHLOROPHYLL_PER_RFU, 2),
    sample('phycocyanin_fluorescence', 'rfu', noisy(water.phycocyaninRfu, 22), 2),
    sample(
      'sea_water_electrical_conductivity_at_reference_temperature',
      'microsiemens_per_centimeter',
      water.conductivityMicrosiemens,
      0,
    ),
  ]);
};

export const laboratory: Instrument = ({ place, time }) => {
  const water = waterQuality(place, time);

  return [
    sample('secchi_depth_of_sea_water', 'meters', water.secchiMeters, 1),
    ...atDepth(INTAKE_METERS, [
      concentration(
        'chlorophyll_a',
        'micrograms_per_liter',
        water.chlorophyllMicrogramsPerLiter,
        1,
      ),
      concentration(
        'total_phosphorus',
        'micrograms_per_liter',
        water.phosphorusMicrogramsPerLiter,
        1,
      ),
      concentration(
        'nitrate_and_nitrite',
        'milligrams_per_liter',
        water.nitrateMilligramsPerLiter,
        2,
      ),
      sample('sea_water_turbidity', 'ntu', water.turbidityNtu, 1),
    ]),
  ];
};
