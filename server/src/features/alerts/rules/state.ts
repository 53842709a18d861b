import type { AlertEventKind, Flag, Limits, Qualifier } from '@tern/shared/domain';

export type Side = 'above' | 'below';
export type Fault = 'silent' | 'failing' | 'unavailable';

/** What an alert remembers. Times are epoch seconds. */
export interface AlertState {
  /** The limit that was passed, until the all clear. */
  side: Side | null;
  /** The time of the reading that the user was last warned of. */
  told_time: number | null;
  /** The time of the first of the readings that have been back inside since. */
  inside_since: number | null;
  /** Why it cannot warn. */
  fault: Fault | null;
  /** When the user was told of a fault, if that is the last thing that they heard. */
  fault_told_at: number | null;
}

export const ARMED: AlertState = {
  side: null,
  told_time: null,
  inside_since: null,
  fault: null,
  fault_told_at: null,
};

export interface Alert extends Limits, AlertState {
  reminder_seconds: number;
}

export interface Observed {
  time: number;
  value: number;
  qartod: Flag;
  qualifier: Qualifier | null;
}

/** Something to tell the user. */
export interface News {
  kind: AlertEventKind;
  reading?: Observed;
  /** Where there is a time to give, but no reading. */
  time?: number | null;
  reminder?: boolean;
}

export interface Step {
  state: AlertState;
  news?: News;
}

export function stateOf(alert: AlertState): AlertState {
  const { side, told_time, inside_since, fault, fault_told_at } = alert;

  return { side, told_time, inside_since, fault, fault_told_at };
}
