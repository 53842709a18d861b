import { ORGANIZATIONS, type DemoOrganization } from '../fleet/organizations';
import { column, type Survey } from './tables';

export interface DemoDataset extends Survey {
  /** Also the stem of its table's file name. */
  key: string;
  owner: DemoOrganization;
  title: string;
  about: string;
  keywords: string[];
  waters: string[];
}

export const DATASETS: DemoDataset[] = [
  {
    key: 'erie-bloom-survey',
    owner: ORGANIZATIONS.bloom,
    title: 'Western Lake Erie Bloom Survey',
    about:
      'Weekly boat samples of chlorophyll, phycocyanin and microcystin between Maumee Bay and the Bass Islands, through one bloom season.',
    keywords: ['harmful algal blooms', 'cyanobacteria', 'toxins'],
    waters: ['lake-erie'],
    stations: [
      ['Maumee Bay', 41.73, -83.39],
      ['West Sister Island', 41.74, -83.12],
      ['Put-in-Bay', 41.67, -82.83],
    ],
    firstDay: '2024-06-03',
    lastDay: '2024-10-28',
    everyDays: 7,
    columns: [
      column('chlorophyll (ug/L)', 3, 42, 0.5),
      column('phycocyanin (ug/L)', 0.2, 18, 0.6),
      column('microcystin (ug/L)', 0, 2.4, 0.6, 2),
    ],
  },
  {
    key: 'erie-hypoxia',
    owner: ORGANIZATIONS.erie,
    title: 'Central Basin Hypoxia Moorings',
    about:
      'Daily oxygen and temperature one meter above the lake bed off Cleveland, where the summer dead zone can reach drinking water intakes.',
    keywords: ['dissolved oxygen', 'dead zone', 'drinking water'],
    waters: ['lake-erie'],
    stations: [
      ['Cleveland', 41.62, -81.8],
      ['Fairport', 41.9, -81.35],
    ],
    firstDay: '2023-05-15',
    lastDay: '2023-10-10',
    everyDays: 1,
    columns: [
      column('dissolved oxygen (mg/L)', 13, 1.2, 0.3),
      column('bottom temperature (degC)', 2, 12, 0.06),
    ],
  },
  {
    key: 'maumee-nutrients',
    owner: ORGANIZATIONS.erie,
    title: 'Tributary Phosphorus and Nitrate',
    about:
      'Nutrient concentrations at the mouths of three rivers that feed Lake Erie, sampled weekly for three years.',
    keywords: ['nutrients', 'runoff', 'water quality'],
    waters: ['lake-erie', 'detroit-river'],
    stations: [
      ['Maumee River', 41.69, -83.47],
      ['Sandusky River', 41.45, -83.02],
      ['Detroit River', 42.05, -83.15],
    ],
    firstDay: '2021-01-04',
    lastDay: '2023-12-25',
    everyDays: 7,
    columns: [
      column('total phosphorus (mg/L)', 0.24, 0.11, 0.4, 3),
      column('nitrate (mg/L)', 5.5, 1.4, 0.4, 2),
    ],
  },
  {
    key: 'superior-ice',
    owner: ORGANIZATIONS.northShore,
    title: 'Apostle Islands Ice Thickness',
    about: 'Drilled measurements of ice and snow along the winter road and the ferry lane.',
    keywords: ['ice', 'snow', 'winter'],
    waters: ['lake-superior'],
    stations: [
      ['Bayfield', 46.81, -90.8],
      ['La Pointe', 46.78, -90.79],
      ['Chequamegon Bay', 46.63, -90.87],
    ],
    firstDay: '2022-01-10',
    lastDay: '2022-03-21',
    everyDays: 3,
    columns: [
      column('ice thickness (cm)', 46, 0, 0.15, 0),
      column('snow depth (cm)', 14, 0, 0.5, 0),
    ],
  },
  {
    key: 'superior-heat',
    owner: ORGANIZATIONS.northShore,
    title: 'Lake Superior Thermistor Archive',
    about:
      'Daily mean temperatures at three depths from a year-round mooring, which show how the lake layers in summer and mixes in fall.',
    keywords: ['water temperature', 'stratification', 'climate'],
    waters: ['lake-superior'],
    stations: [['Western Mooring', 47.25, -90.6]],
    firstDay: '2018-01-01',
    lastDay: '2022-12-31',
    everyDays: 1,
    columns: [
      column('temperature at 5 m (degC)', 0.8, 15, 0.12, 2),
      column('temperature at 30 m (degC)', 1.8, 6.5, 0.08, 2),
      column('temperature at 120 m (degC)', 3.2, 4, 0.02, 2),
    ],
  },
  {
    key: 'michigan-mussels',
    owner: ORGANIZATIONS.dune,
    title: 'Quagga Mussel Density Survey',
    about:
      'Grab samples of the lake bed on a line from Holland to deep water, with counts and weights of invasive mussels.',
    keywords: ['invasive species', 'benthos', 'dreissenid mussels'],
    waters: ['lake-michigan'],
    stations: [
      ['Holland 20 m', 42.77, -86.27],
      ['Holland 45 m', 42.77, -86.35],
      ['Holland 90 m', 42.77, -86.52],
    ],
    firstDay: '2019-04-15',
    lastDay: '2019-10-15',
    everyDays: 30,
    columns: [
      column('mussels (per m2)', 6200, 7900, 0.35, 0),
      column('dry weight (g/m2)', 28, 41, 0.3),
    ],
  },
  {
    key: 'michigan-beaches',
    owner: ORGANIZATIONS.dune,
    title: 'Dune Coast Beach Width',
    about:
      'Monthly distances from the foot of the dune to the water at four beaches, through the high water of 2020.',
    keywords: ['erosion', 'shoreline', 'beaches'],
    waters: ['lake-michigan'],
    stations: [
      ['Saugatuck', 42.66, -86.22],
      ['Grand Haven', 43.05, -86.25],
      ['Pentwater', 43.78, -86.44],
      ['Ludington', 43.96, -86.47],
    ],
    firstDay: '2019-03-01',
    lastDay: '2021-11-30',
    everyDays: 30,
    columns: [column('beach width (m)', 14, 24, 0.3)],
  },
  {
    key: 'huron-clarity',
    owner: ORGANIZATIONS.sweetwater,
    title: 'Saginaw Bay Water Clarity',
    about: 'Secchi depth and turbidity from the river mouth to the open lake, every two weeks.',
    keywords: ['Secchi depth', 'turbidity', 'water quality'],
    waters: ['lake-huron'],
    stations: [
      ['Inner Bay', 43.72, -83.8],
      ['Charity Island', 44.03, -83.45],
      ['Outer Bay', 44.17, -83.25],
    ],
    firstDay: '2024-04-22',
    lastDay: '2024-11-04',
    everyDays: 14,
    columns: [column('Secchi depth (m)', 4.5, 2.2, 0.3), column('turbidity (NTU)', 2, 7, 0.4)],
  },
  {
    key: 'straits-currents',
    owner: ORGANIZATIONS.sweetwater,
    title: 'Straits of Mackinac Current Speeds',
    about:
      'Daily mean and peak currents beside the bridge, where the flow between two lakes reverses every few days.',
    keywords: ['currents', 'exchange flow'],
    waters: ['lake-huron', 'lake-michigan'],
    stations: [
      ['North Channel', 45.83, -84.73],
      ['South Channel', 45.8, -84.73],
    ],
    firstDay: '2022-05-01',
    lastDay: '2022-11-15',
    everyDays: 1,
    columns: [
      column('mean speed (m/s)', 0.24, 0.15, 0.4, 2),
      column('peak speed (m/s)', 0.95, 0.6, 0.2, 2),
    ],
  },
  {
    key: 'ontario-cladophora',
    owner: ORGANIZATIONS.ontario,
    title: 'Nearshore Cladophora Cover',
    about:
      'Diver estimates of the nuisance alga that grows on Lake Ontario’s rocky shallows and washes up on its beaches.',
    keywords: ['algae', 'nearshore', 'diver survey'],
    waters: ['lake-ontario'],
    stations: [
      ['Olcott', 43.35, -78.72],
      ['Rochester', 43.27, -77.6],
      ['Oswego', 43.47, -76.53],
    ],
    firstDay: '2023-05-08',
    lastDay: '2023-09-25',
    everyDays: 14,
    columns: [
      column('cover (percent)', 2, 58, 0.35, 0),
      column('filament length (cm)', 1, 19, 0.4),
    ],
  },
  {
    key: 'open-water-waves',
    owner: ORGANIZATIONS.openWater,
    title: 'Five Lakes Wave Climate',
    about:
      'Weekly mean and highest waves in the middle of each Great Lake, for planning crossings and designing harbors.',
    keywords: ['wave height', 'storms', 'climate'],
    waters: ['lake-superior', 'lake-michigan', 'lake-huron', 'lake-erie', 'lake-ontario'],
    stations: [
      ['Superior', 47.6, -87.4],
      ['Michigan', 43.4, -87.05],
      ['Huron', 44.8, -82.4],
      ['Erie', 42.2, -81.2],
      ['Ontario', 43.62, -77.6],
    ],
    firstDay: '2016-01-04',
    lastDay: '2020-12-28',
    everyDays: 7,
    columns: [
      column('mean wave height (m)', 1.5, 0.45, 0.25, 2),
      column('highest wave height (m)', 4.2, 1.5, 0.25, 2),
    ],
  },
  {
    key: 'harbor-fog',
    owner: ORGANIZATIONS.lights,
    title: 'Harbor Light Fog Log',
    about: 'Hours of fog in each week, as logged by volunteers at three pierhead lights.',
    keywords: ['fog', 'visibility', 'volunteer science'],
    waters: ['lake-michigan', 'lake-superior'],
    stations: [
      ['Duluth', 46.78, -92.09],
      ['Marquette', 46.53, -87.37],
      ['Manitowoc', 44.09, -87.64],
    ],
    firstDay: '2020-04-06',
    lastDay: '2020-11-30',
    everyDays: 7,
    columns: [column('fog (hours)', 4, 17, 0.6, 0)],
  },
  {
    key: 'club-launches',
    owner: ORGANIZATIONS.club,
    title: 'Paddling Launch Water Temperatures',
    about: 'Thermometer readings that club members take before each weekend outing.',
    keywords: ['water temperature', 'paddling'],
    waters: ['lake-michigan'],
    stations: [['Sheboygan', 43.75, -87.7]],
    firstDay: '2024-05-04',
    lastDay: '2024-10-05',
    everyDays: 7,
    columns: [column('water temperature (degC)', 2, 19, 0.15)],
  },
];
