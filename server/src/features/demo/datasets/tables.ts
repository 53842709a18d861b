import { DAY_SECONDS, toIsoTime } from '@tern/shared/domain';
import { SIMULATED } from '../../exports';
import { chance, channelOf, noise } from '../simulation/noise';

export interface Column {
  heading: string;
  /** Its values at the two ends of the year's cycle. */
  winter: number;
  summer: number;
  /** The share by which it wanders. */
  scatter: number;
  decimals: number;
}

export interface Survey {
  stations: [name: string, latitude: number, longitude: number][];
  firstDay: string;
  lastDay: string;
  everyDays: number;
  columns: Column[];
}

const YEAR_DAYS = 365.25;

/** The lakes are warmest in mid-August. */
const WARMEST_DAY = 227;

export function column(
  heading: string,
  winter: number,
  summer: number,
  scatter = 0.2,
  decimals = 1,
): Column {
  return { heading, winter, summer, scatter, decimals };
}

function valueOf(
  { heading, winter, summer, scatter, decimals }: Column,
  station: string,
  day: number,
): string {
  const channel = channelOf(heading + station);
  const warmth = (1 + Math.cos((2 * Math.PI * (day - WARMEST_DAY)) / YEAR_DAYS)) / 2;
  const wander = noise(channel, day / 12) + chance(channel, 0) - 0.5;

  return Math.max(0, (winter + (summer - winter) * warmth) * (1 + scatter * wander)).toFixed(
    decimals,
  );
}

export function surveyCsv({ stations, firstDay, lastDay, everyDays, columns }: Survey): string {
  const dayOf = (date: string): number => Date.parse(date) / 1000 / DAY_SECONDS;
  const lines = [['date', 'station', ...columns.map(({ heading }) => heading), 'data_kind']];

  for (let day = dayOf(firstDay); day <= dayOf(lastDay); day += everyDays) {
    for (const [station] of stations) {
      const values = columns.map((one) => valueOf(one, station, day));

      lines.push([toIsoTime(day * DAY_SECONDS).slice(0, 10), station, ...values, SIMULATED]);
    }
  }
  return lines.map((cells) => `${cells.join(',')}\r\n`).join('');
}

export function stationsGeoJson({ stations }: Survey): string {
  const features = stations.map(([station, latitude, longitude]) => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [longitude, latitude] },
    properties: { station, data_kind: SIMULATED },
  }));

  return `${JSON.stringify({ type: 'FeatureCollection', features }, null, 2)}\n`;
}
