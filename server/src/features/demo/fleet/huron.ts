import { hygrometer } from '../instruments/air';
import { currentMeter, divingThermometer, thermistors } from '../instruments/water';
import { sonde } from '../instruments/water-quality';
import { ORGANIZATIONS } from './organizations';
import { buoy, drifter, glider, pier, samplingSite, tower, waveBuoy } from './platform';
import { gyre, transect } from './routes';

const { bloom, lights, omics, openWater, sweetwater } = ORGANIZATIONS;

export const HURON = [
  buoy('H01', 'Rogers City Buoy', [45.47, -83.76], {
    owner: sweetwater,
    about: 'An older buoy whose faulty thermometers show how quality flags work.',
    intervalMinutes: 10,
    instruments: [thermistors(10, 20)],
    message: 'Two thermometers give a false reading now and then. Those readings are flagged.',
    faults: [
      { hoursAgo: 4, forHours: 1 / 6, everyHours: 17, strikes: /water_temp/, reads: 85 },
      { hoursAgo: 9, forHours: 1 / 3, everyHours: 19, strikes: /air_temp/, reads: 44.4 },
    ],
  }),
  buoy('H02', 'Six Fathom Bank', [44.82, -82.5], {
    owner: openWater,
    about: 'A weather buoy on the ridge that crosses the middle of the lake.',
    instruments: [hygrometer],
  }),
  buoy('H03', 'Bois Blanc Buoy', [45.86, -84.4], {
    owner: sweetwater,
    about: 'Measures the currents east of the Straits of Mackinac.',
    intervalMinutes: 20,
    instruments: [currentMeter(2, 12)],
  }),
  buoy('H04', 'Sebewaing Buoy', [43.83, -83.62], {
    owner: bloom,
    about: 'Water quality in the shallows of inner Saginaw Bay.',
    instruments: [sonde],
  }),
  buoy('H05', 'Goderich Buoy', [43.75, -81.83], {
    owner: sweetwater,
    about: 'On the eastern shore, open to the waves of every west wind.',
    instruments: [thermistors(5, 10)],
  }),
  buoy('H06', 'Cabot Head Buoy', [45.3, -81.15], {
    owner: sweetwater,
    about: 'In the deep water of Georgian Bay, off the Bruce Peninsula.',
  }),
  waveBuoy('H07', 'Lexington Buoy', [43.27, -82.45], {
    owner: sweetwater,
    about: 'A wave buoy off the harbor of refuge.',
    event: 'temporarily_unavailable',
    stoppedDaysAgo: 2,
    message: 'The buoy dragged its mooring in a storm, and is off until it can be reset.',
  }),
  tower('H08', 'Tobermory Light', [45.258, -81.673], {
    owner: lights,
    about: 'A weather mast at the harbor entrance.',
  }),
  pier('H09', 'Harrisville Pier', [44.661, -83.281], {
    owner: lights,
    about: 'Retired when the pier was rebuilt.',
    event: 'decommissioned',
    stoppedDaysAgo: 21,
  }),
  drifter('H10', 'Drifter Smelt', [44.25, -82.25], {
    owner: sweetwater,
    about: 'Traces the circulation of the southern basin.',
    route: gyre(22, 35, 19),
  }),
  samplingSite('H11', 'Saginaw River Mouth', [43.7, -83.82], {
    owner: omics,
    about: 'Sampled by boat for organisms, toxins, nutrients and clarity.',
    isDateOnly: true,
  }),
  glider('H12', 'Glider Bloater', [45.2, -82.55], {
    owner: sweetwater,
    about: 'Surveyed the northern basin, diving to 70 m and back.',
    instruments: [divingThermometer(70)],
    route: transect(130, 60),
    event: 'recovered',
    stoppedDaysAgo: 24,
  }),
];
