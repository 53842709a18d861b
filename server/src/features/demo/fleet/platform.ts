import type { PlatformEvent, PlatformType } from '@tern/shared/domain';
import { hygrometer, pyranometer, weatherMast } from '../instruments/air';
import type { Instrument } from '../instruments/instrument';
import { thermistors, waveSensor } from '../instruments/water';
import { laboratory, toxinAssay } from '../instruments/water-quality';
import type { Position, Vector } from '../simulation/place';
import type { DemoOrganization } from './organizations';

/** Something that goes wrong, timed from the demo's first start and then repeated. */
export interface Fault {
  hoursAgo: number;
  forHours: number;
  everyHours: number;
  /** The standard names that it strikes. All of them, if absent. */
  strikes?: RegExp;
  /** What the sensor reads meanwhile. Nothing, if absent. */
  reads?: number;
}

export interface DemoPlatform extends Position {
  id: string;
  name: string;
  type: PlatformType;
  owner: DemoOrganization;
  about: string;
  intervalMinutes: number;
  instruments: Instrument[];
  event: PlatformEvent;
  /** Days after the demo's first start, for one that is not yet deployed. */
  startsInDays?: number;
  /** Days before the demo's first start. */
  stoppedDaysAgo?: number;
  message?: string;
  hiddenStandardName?: string;
  faults?: Fault[];
  /** Kilometres from its position, for one that moves. */
  route?: (time: number) => Vector;
}

/** The instruments named here come on top of those that every platform of the kind has. */
type Details = Pick<DemoPlatform, 'owner' | 'about'> & Partial<DemoPlatform>;

type Builder = (id: string, name: string, at: [number, number], details: Details) => DemoPlatform;

function kind(type: PlatformType, intervalMinutes: number, usual: Instrument[]): Builder {
  return (id, name, [latitude, longitude], details) => ({
    id: `DEMO-${id}`,
    name,
    type,
    latitude,
    longitude,
    intervalMinutes,
    event: 'activated',
    ...details,
    instruments: [...usual, ...(details.instruments ?? [])],
  });
}

export const buoy = kind('moored_buoy', 30, [weatherMast, waveSensor, thermistors(0)]);
export const waveBuoy = kind('moored_buoy', 30, [waveSensor, thermistors(0)]);
export const tower = kind('tower', 20, [weatherMast, hygrometer, pyranometer]);
export const pier = kind('fixed', 20, [weatherMast, thermistors(1)]);
export const drifter = kind('drifter', 30, [thermistors(0)]);
export const glider = kind('glider', 10, []);
export const toxinSampler = kind('esp_site', 12 * 60, [toxinAssay, thermistors(1)]);
export const samplingSite = kind('sampling_location', 3 * 24 * 60, [
  laboratory,
  toxinAssay,
  thermistors(1),
]);
