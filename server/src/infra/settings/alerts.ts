import { timeZone } from '@tern/shared/contract';
import { wholeNumber } from './fields';

export const ALERT_SETTINGS = {
  maxAlerts: wholeNumber().default(100),
  maxAlertSmsPerDay: wholeNumber(0).default(10),
  alertTimeZone: timeZone.default('America/Detroit'),
  alertSilenceMinutes: wholeNumber().default(120),
  alertSampleSilenceDays: wholeNumber().default(14),
  alertSendsAtOnce: wholeNumber(1, 100).default(10),
  alertRetryDays: wholeNumber(1, 365).default(7),
  alertRetentionDays: wholeNumber(1, 3650).default(365),
};
