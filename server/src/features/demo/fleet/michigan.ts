import { battery, hygrometer, pyranometer } from '../instruments/air';
import { currentMeter, divingThermometer, thermistors } from '../instruments/water';
import { sonde } from '../instruments/water-quality';
import { ORGANIZATIONS } from './organizations';
import { buoy, drifter, glider, pier, samplingSite, tower, waveBuoy } from './platform';
import { gyre, transect } from './routes';

const { bloom, club, dune, lights, omics, openWater } = ORGANIZATIONS;

export const MICHIGAN = [
  buoy('M01', 'Saugatuck Buoy', [42.67, -86.32], {
    owner: dune,
    about: 'Weather, waves and currents off the dunes, with a string of thermistors for anglers.',
    intervalMinutes: 10,
    instruments: [
      hygrometer,
      pyranometer,
      thermistors(5, 10, 15, 20, 25),
      currentMeter(2),
      battery,
    ],
    hiddenStandardName: 'battery_voltage',
  }),
  buoy('M02', 'Pentwater Buoy', [43.78, -86.52], {
    owner: dune,
    about: 'A nearshore buoy at the edge of mobile coverage, which drops out for hours at a time.',
    intervalMinutes: 10,
    faults: [
      { hoursAgo: 14, forHours: 6, everyHours: 24 * 9 },
      { hoursAgo: 19, forHours: 2, everyHours: 24 },
      { hoursAgo: 100, forHours: 21, everyHours: 24 * 6 },
    ],
  }),
  buoy('M03', 'New Buffalo Buoy', [41.84, -86.8], {
    owner: dune,
    about: 'Wind and waves for the beaches of the southeast corner.',
    intervalMinutes: 10,
    message: 'The wave sensor works only now and then. A repair is planned.',
    faults: [{ hoursAgo: 5, forHours: 18, everyHours: 20, strikes: /wave/ }],
  }),
  buoy('M04', 'Evanston Buoy', [42.05, -87.6], {
    owner: dune,
    about: 'Used by the sailing clubs north of Chicago.',
    intervalMinutes: 20,
    instruments: [thermistors(4, 8)],
  }),
  buoy('M05', 'Wind Point Buoy', [42.8, -87.68], {
    owner: dune,
    about: 'Off Racine, where west winds draw cold water up from below.',
    instruments: [thermistors(5, 10, 15)],
  }),
  buoy('M06', 'Mid-Lake Reef', [43.35, -87.15], {
    owner: openWater,
    about: 'A weather buoy over the plateau between the two deep basins.',
    instruments: [hygrometer],
  }),
  buoy('M07', 'Point Betsie Buoy', [44.7, -86.33], {
    owner: dune,
    about: 'At the southern end of the Manitou Passage.',
  }),
  buoy('M08', 'Lower Green Bay Buoy', [44.68, -87.87], {
    owner: bloom,
    about: 'Follows oxygen and algae in the plume of the Fox River.',
    instruments: [sonde],
  }),
  waveBuoy('M09', 'Beaver Island Buoy', [45.5, -85.42], {
    owner: openWater,
    about: 'Waves on the ferry route from Charlevoix.',
    stoppedDaysAgo: 3,
  }),
  tower('M10', 'Manitowoc Pierhead', [44.093, -87.644], {
    owner: lights,
    about: 'A weather mast beside the car ferry channel.',
  }),
  pier('M11', 'Grand Haven Pier', [43.057, -86.256], {
    owner: lights,
    about: 'Weather and water temperature at the mouth of the Grand River.',
  }),
  drifter('M12', 'Drifter Alewife', [42.55, -87.05], {
    owner: openWater,
    about: 'Rides the gyre of the southern basin, and reports where it is.',
    route: gyre(28, 42, 23),
    episodes: [
      {
        event: 'unavailable',
        daysAgo: 12,
        forDays: 4,
        description: 'Out of reach of the shore stations. The readings came later.',
      },
    ],
  }),
  glider('M13', 'Glider Cisco', [44.3, -87], {
    owner: openWater,
    about: 'Crosses the northern basin, diving to 60 m and back.',
    instruments: [divingThermometer(60)],
    route: transect(60, 50),
    episodes: [
      {
        event: 'temporarily_unavailable',
        daysAgo: 6,
        forDays: 2,
        description: 'The satellite link was down. The readings came later.',
      },
    ],
  }),
  samplingSite('M14', 'Fox River Mouth', [44.58, -87.96], {
    owner: omics,
    about: 'Sampled by boat for organisms, toxins, nutrients and clarity.',
    isDateOnly: true,
  }),
  waveBuoy('M15', 'Bradford Beach Buoy', [43.06, -87.84], {
    owner: club,
    about: 'A home-built wave buoy. It becomes public when its group is verified.',
  }),
];
