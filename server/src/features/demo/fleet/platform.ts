import type { PlatformEvent, PlatformType } from '@tern/shared/domain';
import { hygrometer, pyranometer, weatherMast } from '../instruments/air';
import type { Instrument } from '../instruments/instrument';
import { sequencer } from '../instruments/omics';
import { thermistors, waveSensor } from '../instruments/water';
import { laboratory } from '../instruments/water-quality';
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

/** Earlier years, kept coarse so that they fill in quickly. */
export interface Archive {
  /** A multiple of the platform's own. */
  intervalMinutes: number;
  /** The standard names that it holds. All of them, if absent. */
  keeps?: RegExp;
  /** From 1 to 12. The whole year, if absent. */
  months?: number[];
}

/** A spell in the past, through which the platform went on reporting. */
export interface Episode {
  event: PlatformEvent;
  daysAgo: number;
  forDays: number;
  description: string;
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
  episodes?: Episode[];
  archive?: Archive;
  /** Its samples are logged by date, with no time of day. */
  isDateOnly?: boolean;
  /** Kilometres from its position, for one that moves. */
  route?: (time: number) => Vector;
}

/** The instruments named here come on top of those that every platform of the kind has. */
type Details = Pick<DemoPlatform, 'owner' | 'about'> & Partial<DemoPlatform>;

type Builder = (id: string, name: string, at: [number, number], details: Details) => DemoPlatform;

function kind(
  type: PlatformType,
  intervalMinutes: number,
  usual: Instrument[],
  archive?: Archive,
): Builder {
  return (id, name, [latitude, longitude], details) => ({
    id: `DEMO-${id}`,
    name,
    type,
    latitude,
    longitude,
    intervalMinutes,
    event: 'activated',
    archive,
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
export const toxinSampler = kind('esp_site', 12 * 60, [thermistors(1)]);
export const samplingSite = kind(
  'sampling_location',
  7 * 24 * 60,
  [laboratory, sequencer, thermistors(1)],
  { intervalMinutes: 28 * 24 * 60, months: [5, 6, 7, 8, 9, 10] },
);
