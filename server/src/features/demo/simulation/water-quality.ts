import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';
import { bayShare, LAKES } from './lakes';
import { channelOf, noise } from './noise';
import { magnitude, toKm, type Place } from './place';
import { annualWave, byMonth, sunHeight } from './seasons';
import { surfaceCelsius } from './water';
import { steadyWind } from './weather';

const PATCHES = channelOf('algae');
const BLOOM_BY_MONTH = [0.02, 0.01, 0.01, 0.02, 0.03, 0.12, 0.55, 1, 0.8, 0.3, 0.09, 0.04];

export interface WaterQuality {
  chlorophyllMicrogramsPerLiter: number;
  phycocyaninRfu: number;
  microcystinMicrogramsPerLiter: number;
  turbidityNtu: number;
  secchiMeters: number;
  oxygenPercent: number;
  oxygenMilligramsPerLiter: number;
  ph: number;
  conductivityMicrosiemens: number;
  phosphorusMicrogramsPerLiter: number;
  nitrateMilligramsPerLiter: number;
}

/** Fresh water in balance with the air, in mg/L: a cubic fit to the usual solubility table. */
function oxygenAtSaturation(celsius: number): number {
  return 14.652 - 0.41022 * celsius + 0.007991 * celsius ** 2 - 0.000077774 * celsius ** 3;
}

/** Near the surface. Blooms peak in August in the bays, storms stir up silt, and algae breathe by day. */
export function waterQuality(place: Place, time: number): WaterQuality {
  const { east, north } = toKm(place);
  const patch = (channel: number): number =>
    0.75 * noise(PATCHES + channel, time / (3 * DAY_SECONDS), east / 25, north / 25) +
    0.25 * noise(PATCHES - channel - 1, time / (5 * HOUR_SECONDS), east / 8, north / 8);

  const lake = LAKES[place.lake];
  const bay = bayShare(place);
  const richness = Math.max(lake.richness, bay);
  const bloom = richness ** 2 * byMonth(BLOOM_BY_MONTH, time) * Math.exp(0.8 * patch(0));
  const stirring = (magnitude(steadyWind(place, time - 5 * HOUR_SECONDS)) / 9) ** 2;
  const turbidityNtu = 0.3 + richness * (5 + 16 * stirring) * Math.exp(0.4 * patch(1)) + 9 * bloom;

  const growth = sunHeight(place, time - 4 * HOUR_SECONDS) * (0.1 + richness * 0.2 + 0.6 * bloom);
  const oxygenPercent = 98 + 2.5 * patch(2) + 14 * growth;

  return {
    chlorophyllMicrogramsPerLiter: (0.6 + 6 * richness) * Math.exp(0.5 * patch(3)) + 32 * bloom,
    phycocyaninRfu: 0.05 + 0.25 * richness * Math.exp(0.5 * patch(3)) + 5 * bloom,
    microcystinMicrogramsPerLiter: 4.5 * bloom * Math.exp(0.5 * patch(4)),
    turbidityNtu,
    secchiMeters: 6 / turbidityNtu ** 0.66,
    oxygenPercent,
    oxygenMilligramsPerLiter:
      (oxygenAtSaturation(surfaceCelsius(place, time)) * oxygenPercent) / 100,
    ph: 8.05 + 0.06 * patch(2) + 0.45 * bloom + 0.2 * growth,
    conductivityMicrosiemens: lake.conductivityMicrosiemens * (1 + 0.02 * patch(5) + 0.2 * bay),
    phosphorusMicrogramsPerLiter: 2 + 30 * richness + 1.4 * turbidityNtu,
    nitrateMilligramsPerLiter:
      0.32 + bay * (0.9 + 0.75 * annualWave(time, 110)) * (1 + 0.3 * patch(6)),
  };
}
