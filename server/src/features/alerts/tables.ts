import type { HealthAlerts } from '@tern/shared/contract';
import type { AlertEventKind, Limits, Qualifier } from '@tern/shared/domain';
import type { ColumnType, Generated } from 'kysely';
import type { AlertState } from './rules/state';

export type Channel = 'email' | 'sms';
export type Outcome = 'sent' | 'withdrawn' | 'capped' | 'expired';

/** Of the browser in which an alert was made. */
export interface Locale {
  time_zone: string | null;
  language: string | null;
}

type Json<Value> = ColumnType<Value, string | undefined, string>;

export interface EventsTable extends Limits, Locale {
  obs_alert_event_id: Generated<number>;
  user_id: number;
  obs_alert_id: number | null;
  alert_name: string | null;
  platform_id: number;
  parameter_id: number | null;
  kind: AlertEventKind;
  value: number | null;
  qualifier: Qualifier | null;
  time: number | null;
  unconfirmed: boolean;
  reminder: boolean;
  acknowledged: Generated<boolean>;
  raised_at: Date;
}

export interface NoticesTable {
  notice_id: Generated<number>;
  obs_alert_event_id: number;
  user_id: number;
  channel: Channel;
  lane: string;
  unsubscribe_token: Generated<string>;
  due_at: Date;
  outcome: Outcome | null;
  finished_at: Date | null;
}

export interface ChecksTable {
  check_id: Generated<number>;
  parameter_id: number;
  previous_time: number | null;
  time: number;
  done_to_alert_id: Generated<number>;
  retry_at: Date | null;
  created_at: Generated<Date>;
}

export interface AlertsTable extends Limits, Locale, AlertState {
  obs_alert_id: Generated<number>;
  user_id: number;
  parameter_id: number;
  name: string;
  created_at: Generated<Date>;
}

export interface HealthTable extends Locale {
  health_alert_id: Generated<number>;
  user_id: number;
  platform_id: number;
  checks: Json<HealthAlerts>;
  told: Json<Record<string, number>>;
}

declare module '../../infra/database/tables' {
  interface Tables {
    alerts: AlertsTable;
    alert_checks: ChecksTable;
    alert_arrivals: { parameter_id: number; arrived_at: number };
    alert_events: EventsTable;
    alert_notices: NoticesTable;
    health_alerts: HealthTable;
  }
}
