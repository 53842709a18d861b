import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import type { FleetMember } from './fleet';
import type { Fault } from './fleet/platform';
import type { Sample } from './instruments/instrument';
import { fetchAround } from './simulation/fetch';
import { chance, channelOf } from './simulation/noise';
import { moved, type Position } from './simulation/place';

/** Epoch seconds. It holds `until` and not `after`, so that spans join without overlap. */
export interface Span {
  after: number;
  until: number;
}

export interface Report {
  time: number;
  /** Only from a platform that moves. */
  position?: Position;
  samples: Sample[];
}

export interface Reporter {
  /** From its deployment until it stops for good. */
  life: Span;
  /** When its next report is due: Infinity if there will be none. */
  nextTime(after: number): number;
  /** Oldest first. The same span always gives the same reports. */
  reportsIn(span: Span): Report[];
}

export function createReporter(platform: FleetMember, firstStart: number): Reporter {
  const { latitude, longitude, lake, route } = platform;
  const home = { latitude, longitude, lake };
  const fetchKm = fetchAround(home);
  const channel = channelOf(platform.id);
  const life = lifeOf(platform, firstStart);
  const interval = platform.intervalMinutes * MINUTE_SECONDS;
  const offset = platform.offsetMinutes * MINUTE_SECONDS;

  function reportAt(time: number): Report {
    const place = route ? moved(home, route(time)) : home;
    const error = (index: number): number => 2 * chance(channel, time / MINUTE_SECONDS, index) - 1;
    const measured = platform.instruments.flatMap((read) => read({ place, time, fetchKm, error }));
    const faults = (platform.faults ?? []).filter((fault) => isActive(fault, time - firstStart));

    return {
      time,
      ...(route && { position: gpsFix(place) }),
      samples: faults.reduce(strike, measured),
    };
  }

  function nextTime(after: number): number {
    const reportsSoFar = Math.floor((Math.max(after, life.after) - offset) / interval);
    const time = (reportsSoFar + 1) * interval + offset;

    return time <= life.until ? time : Infinity;
  }

  function reportsIn({ after, until }: Span): Report[] {
    const reports: Report[] = [];

    for (let time = nextTime(after); time <= until; time = nextTime(time)) {
      reports.push(reportAt(time));
    }

    return reports.filter((report) => report.samples.length > 0);
  }

  return { life, nextTime, reportsIn };
}

function lifeOf(platform: FleetMember, firstStart: number): Span {
  const { startsInDays = -Infinity, stoppedDaysAgo = -Infinity } = platform;

  return {
    after: firstStart + startsInDays * DAY_SECONDS,
    until: firstStart - stoppedDaysAgo * DAY_SECONDS,
  };
}

function isActive(fault: Fault, secondsSinceFirstStart: number): boolean {
  const period = fault.everyHours * HOUR_SECONDS;
  const elapsed = secondsSinceFirstStart + fault.hoursAgo * HOUR_SECONDS;

  return ((elapsed % period) + period) % period < fault.forHours * HOUR_SECONDS;
}

function strike(samples: Sample[], { strikes, reads }: Fault): Sample[] {
  return samples.flatMap((sample) => {
    if (strikes && !strikes.test(sample.standardName)) return [sample];

    return reads === undefined ? [] : [{ ...sample, value: reads }];
  });
}

function gpsFix({ latitude, longitude }: Position): Position {
  return { latitude: Number(latitude.toFixed(5)), longitude: Number(longitude.toFixed(5)) };
}
