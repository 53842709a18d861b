import { hygrometer } from '../instruments/air';
import { currentMeter, thermistors } from '../instruments/water';
import { sonde } from '../instruments/water-quality';
import { ORGANIZATIONS } from './organizations';
import { buoy, pier, samplingSite, tower, waveBuoy } from './platform';

const { lights, omics, ontario, openWater } = ORGANIZATIONS;

export const ONTARIO = [
  buoy('O01', 'Scarborough Buoy', [43.66, -79.2], {
    owner: ontario,
    about: 'Below the bluffs east of Toronto, with thermistors that show each upwelling.',
    intervalMinutes: 20,
    instruments: [thermistors(5, 10, 20, 30)],
  }),
  buoy('O02', 'Niagara Bar Buoy', [43.33, -79.05], {
    owner: ontario,
    about: 'Currents and water quality in the plume of the Niagara River.',
    instruments: [currentMeter(2), sonde],
  }),
  buoy('O03', 'Central Ontario', [43.65, -78], {
    owner: openWater,
    about: 'A deep-water weather buoy between Cobourg and Rochester.',
    instruments: [hygrometer],
  }),
  buoy('O04', 'Sodus Point Buoy', [43.33, -76.97], {
    owner: ontario,
    about: 'Wind and waves for the charter boats of Sodus Bay.',
  }),
  waveBuoy('O05', 'Mexico Bay Buoy', [43.6, -76.33], {
    owner: ontario,
    about: 'A wave buoy with the whole length of the lake to windward.',
  }),
  waveBuoy('O06', 'Main Duck Buoy', [43.87, -76.65], {
    owner: ontario,
    about: 'Registered, and waiting for its first deployment.',
    startsInDays: 180,
  }),
  tower('O07', 'Burlington Canal', [43.301, -79.79], {
    owner: lights,
    about: 'A weather mast at the entrance to Hamilton Harbour.',
  }),
  pier('O08', 'Cobourg Pier', [43.952, -78.164], {
    owner: lights,
    about: 'Weather and water temperature beside the beach.',
  }),
  pier('O09', 'Oak Orchard Jetty', [43.374, -78.192], {
    owner: lights,
    about: 'Weather and water temperature at Point Breeze.',
    event: 'deactivated',
    stoppedDaysAgo: 16,
    message: 'Switched off while the jetty is repaired.',
  }),
  samplingSite('O10', 'Irondequoit Outlet', [43.26, -77.53], {
    owner: omics,
    about: 'Sampled by boat for organisms, toxins, nutrients and clarity.',
  }),
];
