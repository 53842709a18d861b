import { DAY_SECONDS, formatDuration, toIsoTime } from '@tern/shared/domain';
import { parseIsoInstant } from '../observations';
import { quoted, Refusal } from './refusal';

export interface Present {
  nowSeconds: number;
  maxFutureSeconds: number;
}

const EARLIEST = Date.UTC(1850, 0, 1) / 1000;

/** As seconds this is the year 5138; as milliseconds, 1973. */
const SURELY_MILLISECONDS = 1e11;

/** A clock that was never set counts up from 1970, and a date such as 20260131 lands there too. */
const UNSET_CLOCK_SECONDS = 365 * DAY_SECONDS;

function fromEpoch(seconds: number): number | Refusal {
  if (!Number.isFinite(seconds)) return new Refusal('timestamp is not a number');
  if (seconds >= SURELY_MILLISECONDS) {
    return new Refusal(`timestamp ${seconds} looks like milliseconds; send epoch seconds`);
  }
  if (seconds >= 0 && seconds < UNSET_CLOCK_SECONDS) {
    return new Refusal(
      `timestamp ${seconds} is in 1970, as from a clock that was never set; send ISO 8601 if you mean it`,
    );
  }
  return Math.floor(seconds);
}

function fromText(text: string): number | Refusal {
  if (/^\d{9,}(\.\d+)?$/.test(text)) return fromEpoch(Number(text));

  const time = parseIsoInstant(text);

  return typeof time === 'number' ? time : new Refusal(`timestamp ${quoted(text)} ${time.fault}`);
}

/** Whole epoch seconds. */
export function readTime(
  sent: number | string,
  { nowSeconds, maxFutureSeconds }: Present,
): number | Refusal {
  const time = typeof sent === 'number' ? fromEpoch(sent) : fromText(sent.trim());

  if (time instanceof Refusal) return time;
  if (time < EARLIEST) return new Refusal(`timestamp ${sent} is before 1850`);
  if (time > nowSeconds + maxFutureSeconds) {
    return new Refusal(
      `timestamp ${toIsoTime(time)} is more than ${formatDuration(maxFutureSeconds)} in the future`,
    );
  }
  return time;
}
