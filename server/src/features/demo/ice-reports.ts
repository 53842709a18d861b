import { DAY_SECONDS, HOUR_SECONDS, ICE_PARAMETER, MINUTE_SECONDS } from '@tern/shared/domain';
import type { FeedContext, Task } from '../feeds';
import { addUnsignedReport, deleteUnsignedReportsBefore, type NewIceReport } from '../ice';
import { chance, channelOf, mix } from './simulation/noise';
import { byMonth } from './simulation/seasons';

/** Sheltered bays, with the ice of a usual winter at its thickest. */
const BAYS = [
  { latitude: 46.63, longitude: -90.87, peakCm: 58 }, // Chequamegon Bay
  { latitude: 48.6, longitude: -88.48, peakCm: 72 }, // Black Bay
  { latitude: 45.85, longitude: -87.0, peakCm: 52 }, // Little Bay de Noc
  { latitude: 44.6, longitude: -87.94, peakCm: 44 }, // Green Bay
  { latitude: 46.79, longitude: -88.46, peakCm: 44 }, // Keweenaw Bay
  { latitude: 44.79, longitude: -79.78, peakCm: 42 }, // Severn Sound
  { latitude: 43.72, longitude: -83.87, peakCm: 32 }, // Saginaw Bay
  { latitude: 41.47, longitude: -82.85, peakCm: 20 }, // Sandusky Bay
];

/** The share of that thickness in the middle of each month. Below zero, the water is open. */
const GROWTH = [0.6, 0.95, 1, 0.1, -1, -1, -1, -1, -1, -1, -0.4, 0.15];
const THINNEST_CM = 8;
const VISITS_A_DAY = 0.2;
const DAYS_BACK = 14;
const CHANNEL = channelOf('ice reports');

/** What volunteers would report on one UTC day, counted from 1970. */
function iceReportsOn(day: number): NewIceReport[] {
  return BAYS.flatMap((bay, index) => {
    const luck = (draw: number): number => chance(CHANNEL, day, index, draw);
    const near = (degrees: number, draw: number): number =>
      Number((degrees + mix(-0.008, 0.008, luck(draw))).toFixed(4));

    const minute = Math.floor(mix(15, 21, luck(1)) * 60);
    const time = day * DAY_SECONDS + minute * MINUTE_SECONDS;
    const iceCm = Math.round(bay.peakCm * byMonth(GROWTH, time) * mix(0.85, 1.15, luck(2)));
    const snowCm = luck(3) < 0.6 ? Math.ceil(iceCm * mix(0.1, 0.5, luck(4))) : null;
    if (luck(0) > VISITS_A_DAY || iceCm < THINNEST_CM) return [];

    return {
      obs_timestamp: new Date(time * 1000),
      latitude: near(bay.latitude, 5),
      longitude: near(bay.longitude, 6),
      parameter_id: luck(7) < 0.85 ? ICE_PARAMETER.landFastIce : ICE_PARAMETER.ice,
      value: iceCm / 100,
      raw_value: iceCm,
      raw_unit: 'cm' as const,
      snow_value: snowCm && snowCm / 100,
      snow_raw_value: snowCm,
      snow_raw_unit: snowCm ? ('cm' as const) : null,
    };
  });
}

/** Each hour, adds the reports whose time has come and drops the old ones. */
export function iceReporting({ services: { db, settings }, now }: FeedContext): () => Task {
  let dueAt = 0;

  async function run(): Promise<void> {
    const today = Math.floor(now() / DAY_SECONDS);

    for (let day = today - DAYS_BACK; day <= today; day++) {
      for (const report of iceReportsOn(day)) {
        if (report.obs_timestamp.getTime() <= now() * 1000) await addUnsignedReport(db, report);
      }
    }

    const oldest = now() - settings.demoRetentionDays * DAY_SECONDS;
    await deleteUnsignedReportsBefore(db, new Date(oldest * 1000));
    dueAt = now() + HOUR_SECONDS;
  }

  return () => ({ name: 'ice reports', dueAt, pending: 0, run });
}
