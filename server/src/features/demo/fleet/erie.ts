import { battery, hygrometer } from '../instruments/air';
import { sampleProcessor } from '../instruments/omics';
import { currentMeter, thermistors } from '../instruments/water';
import { sonde } from '../instruments/water-quality';
import { ORGANIZATIONS } from './organizations';
import { buoy, pier, samplingSite, tower, toxinSampler, waveBuoy } from './platform';

const { bloom, erie, lights, omics, openWater } = ORGANIZATIONS;

export const ERIE = [
  buoy('E01', 'West Sister Buoy', [41.77, -83.17], {
    owner: erie,
    about: 'Gives water plants early warning of algae and silt in the western basin.',
    intervalMinutes: 10,
    instruments: [sonde, thermistors(3, 6)],
  }),
  buoy('E02', 'Kelleys Island Buoy', [41.62, -82.62], {
    owner: erie,
    about: 'Wind and waves for the island ferries and the walleye fleet.',
    intervalMinutes: 20,
    archive: { intervalMinutes: 8 * 60, keeps: /_temperature$|^wind_speed$|_height$/ },
  }),
  buoy('E03', 'Avon Point Buoy', [41.58, -82.02], {
    owner: erie,
    about: 'Watches the water that flows toward the intakes west of Cleveland.',
    instruments: [sonde, thermistors(5, 10)],
    message: 'The sensors are cleaned every other week. Turbidity may jump for an hour afterward.',
  }),
  buoy('E04', 'Central Erie', [42.05, -81.5], {
    owner: openWater,
    about: 'A weather buoy whose thermistors reach the cold bottom layer of the central basin.',
    instruments: [hygrometer, thermistors(5, 10, 15, 20)],
  }),
  buoy('E05', 'Gull Point Buoy', [42.22, -80.08], {
    owner: erie,
    about: 'Waves and currents off the beaches of Presque Isle.',
    instruments: [currentMeter(2, 8)],
    faults: [{ hoursAgo: 11, forHours: 3, everyHours: 53 }],
  }),
  buoy('E06', 'Long Point Buoy', [42.5, -79.95], {
    owner: openWater,
    about: 'Over the deepest part of the lake.',
  }),
  waveBuoy('E07', 'Point Pelee Buoy', [41.93, -82.38], {
    owner: erie,
    about: 'A wave buoy east of the point.',
    event: 'recovered',
    stoppedDaysAgo: 8,
  }),
  tower('E08', 'Lackawanna Breakwall', [42.834, -78.868], {
    owner: lights,
    about: 'A weather mast at the windy eastern end of the lake.',
  }),
  pier('E09', 'Sandusky Pier', [41.499, -82.675], {
    owner: erie,
    about: 'Weather and water temperature at the entrance to Sandusky Bay.',
  }),
  toxinSampler('E10', 'Monroe Toxin Sampler', [41.85, -83.29], {
    owner: bloom,
    about: 'A moored robotic laboratory that tests for microcystin twice a day.',
    instruments: [sampleProcessor(0.02)],
  }),
  samplingSite('E11', 'Maumee Channel', [41.73, -83.38], {
    owner: omics,
    about: 'Sampled by boat where the Maumee River enters the lake, and blooms begin.',
  }),
  samplingSite('E12', 'Niagara Reef', [41.67, -82.97], {
    owner: omics,
    about: 'Sampled by boat for organisms, toxins, nutrients and clarity.',
  }),
  buoy('E13', 'Mentor Test Buoy', [41.78, -81.42], {
    owner: erie,
    about: 'A new hull on trial. Only its own group sees the readings.',
    instruments: [battery],
    event: 'testing',
  }),
  toxinSampler('E14', 'Huron Harbor Toxin Sampler', [41.47, -82.5], {
    owner: bloom,
    about: 'A second robotic laboratory, which waits for its first deployment.',
    instruments: [sampleProcessor(0.1)],
    startsInDays: 180,
  }),
];
