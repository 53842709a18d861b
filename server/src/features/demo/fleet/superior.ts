import { hygrometer } from '../instruments/air';
import { sampleProcessor } from '../instruments/omics';
import { currentMeter, divingThermometer, thermistors } from '../instruments/water';
import { ORGANIZATIONS } from './organizations';
import { buoy, glider, pier, samplingSite, tower, toxinSampler, waveBuoy } from './platform';
import { transect } from './routes';

const { lights, northShore, omics, openWater } = ORGANIZATIONS;

export const SUPERIOR = [
  buoy('S01', 'Park Point Buoy', [46.8, -91.95], {
    owner: northShore,
    about: 'Off Duluth, where northeast gales end their run down the whole lake.',
    intervalMinutes: 20,
    instruments: [thermistors(5, 10, 15, 20)],
  }),
  buoy('S02', 'Apostle Islands Buoy', [47.13, -90.95], {
    owner: northShore,
    about: 'Wind and waves for paddlers bound for the sea caves.',
  }),
  buoy('S03', 'Central Superior', [47.85, -87.3], {
    owner: openWater,
    about: 'A deep-water weather buoy near the shipping lanes.',
    instruments: [hygrometer],
  }),
  buoy('S04', 'Eagle Harbor Buoy', [47.5, -88.2], {
    owner: northShore,
    about: 'Moored in the Keweenaw Current, with a profiler that looks down through it.',
    instruments: [currentMeter(2, 10, 20)],
  }),
  buoy('S05', 'Pictured Rocks Buoy', [46.62, -86.47], {
    owner: northShore,
    about: 'Tour boats check this buoy before they leave Munising Bay.',
    faults: [{ hoursAgo: 110, forHours: 19, everyHours: 168 }],
  }),
  waveBuoy('S06', 'Thunder Cape Buoy', [48.22, -88.85], {
    owner: northShore,
    about: 'A small wave buoy at the mouth of Thunder Bay.',
    event: 'recovered',
    stoppedDaysAgo: 12,
    message: 'Ashore for its yearly overhaul.',
  }),
  buoy('S07', 'Whitefish Bay Buoy', [46.62, -84.8], {
    owner: openWater,
    about: 'Where ships wait out the weather above the Soo Locks.',
  }),
  tower('S08', 'Marquette Breakwater', [46.534, -87.374], {
    owner: lights,
    about: 'A weather mast at the end of the lower harbor breakwater.',
  }),
  pier('S09', 'Two Harbors Pier', [47.011, -91.669], {
    owner: lights,
    about: 'Weather and water temperature at the entrance to Agate Bay.',
  }),
  glider('S10', 'Glider Siscowet', [47.35, -90.3], {
    owner: northShore,
    about: 'Flies a line along the western basin, diving to 45 m and back.',
    instruments: [divingThermometer(45)],
    route: transect(65, 70),
  }),
  samplingSite('S11', 'Chequamegon Bay', [46.65, -90.85], {
    owner: omics,
    about: 'A clear-water site, sampled by boat for comparison with the southern bays.',
  }),
  toxinSampler('S12', 'Bark Point Toxin Sampler', [46.92, -91.3], {
    owner: northShore,
    about: 'Tests clear water for microcystin twice a day, and has yet to detect any.',
    instruments: [sampleProcessor(0.1)],
  }),
];
