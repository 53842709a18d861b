import { HOUR_SECONDS } from '@tern/shared/domain';
import type { Stamp } from '../cells/stamps';
import { squash } from '../columns/vocabulary';
import { quote } from '../quote';
import type { Cell } from '../sources/table';
import type { Column } from './columns';
import { Fault } from './fault';

const HALF_DAY = 12 * HOUR_SECONDS;

/** Whether a column holds the AM or PM of times that stand in another. */
export function holdsHalves({ name, role, sample }: Column): boolean {
  const halves = sample.filter((cell) => /^[ap]\.? ?m\.?$/i.test(String(cell)));
  const isNamed = /^(am(or)?pm|meridiem)$/.test(squash(name)) && sample.length > 0;

  return (role === 'value' || role === 'time') && (isNamed || halves.length > sample.length / 2);
}

export function withHalfOfDay(stamp: Stamp | Fault, cell: Cell): Stamp | Fault {
  if (stamp instanceof Fault || stamp.clock === undefined) return stamp;

  const { clock } = stamp;
  const half = /^([ap])m?$/.exec(squash(String(cell)))?.[1];

  if (clock < HOUR_SECONDS || clock >= HALF_DAY + HOUR_SECONDS) {
    // These hours are on a 24-hour clock already.
    return half === (clock < HOUR_SECONDS ? 'p' : 'a')
      ? new Fault(`its time of day cannot be ${quote(cell)}`)
      : stamp;
  }
  if (!half) return new Fault('its time has neither AM nor PM');
  return { ...stamp, clock: (clock % HALF_DAY) + (half === 'p' ? HALF_DAY : 0) };
}
