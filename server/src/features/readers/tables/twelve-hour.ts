import { HOUR_SECONDS } from '@tern/shared/domain';
import { unreadable } from '../refusal';

interface Seen {
  date: number;
  hour: number;
}

const isBeforeOne = ({ hour }: Seen): boolean => hour >= 9 && hour < 13;
const isAfterOne = ({ hour }: Seen): boolean => hour >= 1 && hour < 4;

/**
 * Notices a twelve-hour clock that has lost its AM and PM, whose afternoon would be read as the
 * night before. Its times run 11, 12, 1 within one date, in either order, and never reach 0 or 13.
 */
export class TwelveHourWatch {
  private earlier?: Seen;
  private last?: Seen;
  private isFullDay = false;

  see(date: number, clockSeconds: number, line: number): void {
    const now = { date, hour: clockSeconds / HOUR_SECONDS };
    const { earlier, last } = this;

    this.isFullDay ||= now.hour < 1 || now.hour >= 13;
    if (this.isFullDay || (last?.date === date && last.hour === now.hour)) return;

    if (earlier && last && last.hour >= 12) {
      const [before, after] = isAfterOne(now) ? [earlier, now] : [now, earlier];

      if (isBeforeOne(before) && isAfterOne(after) && after.date === last.date) {
        throw unreadable(
          `Near line ${line} the times run on from 12 to 1 o'clock with no AM or PM. Add those, or use a 24-hour clock.`,
        );
      }
    }

    this.earlier = last;
    this.last = now;
  }
}
