import type { ListedStation } from './readers/station-lists';
import { cleanName } from '../station-names';
import { lakeStations } from './stations';

function listed(id: string, details: Partial<ListedStation>): ListedStation {
  return { id, name: '', owner: '', type: '', lat: 43, lon: -87, ...details };
}

it.each([
  ['9000001 - Gull Harbor, NY', 'Gull Harbor'],
  ['Gull Plant Buoy, Ternville, MI', 'Gull Plant Buoy'],
  ['GH12 - Gull Park, WI', 'Gull Park'],
  ['SOUTH ERIE -12 NM North of Ternville, OH', 'South Erie'],
  ['WEST Lake Ontario - 9NM off Ternville, NY', 'West Lake Ontario'],
  ['MID HURON- Halfway between two islands.', 'Mid Huron'],
  ['Gull Point East, WI (123)', 'Gull Point East'],
  ['Gull Light No. 2 OH', 'Gull Light No. 2'],
  ['9000002 - Ternville C.G., MI', 'Ternville Coast Guard'],
  ['Gull Bay - Ternville', 'Gull Bay, Ternville'],
  ['16-Gull Creek', '16-Gull Creek'],
])('names "%s" %s', (listedName, name) => {
  expect(cleanName(listedName).name).toBe(name);
});

it('joins the two lists, and tells namesakes apart', () => {
  const table = [
    listed('AAAM4', { name: 'Gull Bay, MI', owner: 'X', type: 'Foam buoy' }),
    listed('BBBW3', { name: 'Gull Bay, WI', owner: 'X' }),
    listed('CCCW3', { owner: 'Y' }),
  ];
  const active = [
    listed('AAAM4', { owner: 'Harbor Lab', type: 'other' }),
    listed('45999', { name: 'New Spotter', owner: 'NDBC', type: 'buoy' }),
  ];

  expect(lakeStations(table, active).sort((a, b) => a.id.localeCompare(b.id))).toMatchObject([
    { name: 'New Spotter', owner: 'NOAA National Data Buoy Center', type: 'moored_buoy' },
    { name: 'Gull Bay, MI', owner: 'Harbor Lab', type: 'moored_buoy', isListedActive: true },
    { name: 'Gull Bay, WI', owner: 'Harbor Lab', type: 'tower', isListedActive: false },
    { name: 'Station CCCW3', owner: 'Other NDBC partners' },
  ]);
});

it.each([
  ['Lake St. Clair', 42.4, -82.7, 1],
  ['Lake Nipissing', 46.27, -79.8, 1],
  ['the St. Lawrence River', 44.6, -75.65, 1],
  ['Lake Champlain', 44.5, -73.3, 0],
  ['Hudson Bay', 58, -85, 0],
])('in %s, at %d %d, finds %d', (_, lat, lon, count) => {
  expect(lakeStations([listed('TEST1', { lat, lon })], [])).toHaveLength(count);
});
