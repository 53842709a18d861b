import { DAY_SECONDS, HOUR_SECONDS } from '@tern/shared/domain';

/** Some zones are half an hour off UTC. */
const STEP_SECONDS = HOUR_SECONDS / 2;

export interface TimeMark {
  time: number;
  label: string;
}

/** Round times on the wall clock: every third hour of a day, and the midnights of a longer range. */
export function timeMarks(start: number, end: number, timeZone: string): TimeMark[] {
  const days = (end - start) / DAY_SECONDS;
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
    hourCycle: 'h23',
  });
  const marks: TimeMark[] = [];

  for (
    let time = Math.ceil(start / STEP_SECONDS) * STEP_SECONDS;
    time < end;
    time += STEP_SECONDS
  ) {
    const parts = new Map(format.formatToParts(time * 1000).map((part) => [part.type, part.value]));
    const hour = Number(parts.get('hour')) + Number(parts.get('minute')) / 60;

    if (hour === 0) marks.push({ time, label: `${parts.get('month')} ${parts.get('day')}` });
    else if (days <= 1 && hour % 3 === 0) {
      marks.push({ time, label: `${hour % 12 || 12} ${hour < 12 ? 'am' : 'pm'}` });
    }
  }
  return days > 7 ? marks.filter((_, index) => index % 4 === 1) : marks;
}
