import type { AlertEvent, User } from '@tern/shared/contract';
import {
  alertEventLink,
  defaultUnitPreferences,
  displayUnit,
  formatAge,
  formatTime,
  HOUR_SECONDS,
  isHealthEvent,
  links,
  MINUTE_SECONDS,
  wordAlertEvent,
} from '@tern/shared/domain';
import type { Mail } from '../../../infra/messages';
import { findParameterKind } from '../../parameters';

const LATE_SECONDS = 10 * MINUTE_SECONDS;
const OLD_READING_SECONDS = 2 * HOUR_SECONDS;

type Preference = `${'unit' | 'temp' | 'time_zone'}_preference` | 'unit_preferences';

export interface Letter {
  event: AlertEvent;
  user: Pick<User, Preference>;
  /** Used where the user has no preference. */
  timeZone: string;
  language: string;
  siteUrl: string;
  unsubscribeUrl: string;
  nowSeconds: number;
}

interface Words {
  title: string;
  detail: string;
  /** Set if the notice was held up, or its reading was. */
  lateness?: string;
  url: string;
}

function latenessOf({ event, nowSeconds }: Letter, timeZone: string): string | undefined {
  const raised = Date.parse(event.alert_time) / 1000;
  const taken = event.value === null || event.date_only ? null : event.timestamp;
  const warning = 'Conditions may have changed.';

  if (nowSeconds - raised > LATE_SECONDS) {
    return `This notice is late: it was due on ${formatTime(raised, timeZone, 'dated')}. ${warning}`;
  }
  return taken !== null && nowSeconds - taken > OLD_READING_SECONDS
    ? `This notice is late: the reading was taken ${formatAge(taken, nowSeconds)}. ${warning}`
    : undefined;
}

function wordsOf(letter: Letter): Words {
  const { event, user } = letter;
  const usual = defaultUnitPreferences(letter.language);
  const preferences = {
    system: user.unit_preference ?? usual.system,
    temperature: user.temp_preference ?? usual.temperature,
    parameters: user.unit_preferences,
  };
  const choices = findParameterKind(event.parameter_standard_name ?? '')?.configuration;
  const unit = choices && displayUnit(choices, preferences);
  const timeZone = user.time_zone_preference === 'utc' ? 'UTC' : letter.timeZone;

  const { title, detail } = wordAlertEvent(event, { unit, system: preferences.system, timeZone });
  const lateness = latenessOf(letter, timeZone);

  return {
    title: `${event.simulated ? '[Simulated] ' : ''}${lateness ? '[Late] ' : ''}${title}`,
    detail,
    lateness,
    url: letter.siteUrl + (alertEventLink(event) ?? links.alerts('manage')),
  };
}

function linkLabel({ alert, parameter_id }: AlertEvent): string {
  if (alert === 'sensor_unavailable') return 'Manage your alerts';
  return parameter_id === null ? 'Open the platform' : 'See the chart';
}

export function composeMail(letter: Letter): Omit<Mail, 'to'> {
  const { event, unsubscribeUrl } = letter;
  const { title, detail, lateness, url } = wordsOf(letter);
  const paragraphs = [
    detail,
    lateness,
    event.simulated && 'This is a demo. Its data is simulated, and says nothing about the water.',
  ];

  return {
    subject: title,
    heading: title,
    paragraphs: paragraphs.filter((text) => typeof text === 'string'),
    link: { label: linkLabel(event), url },
    unsubscribe: {
      reason: isHealthEvent(event.alert)
        ? "You asked to be told about this platform's health."
        : `You get this for your alert “${event.alert_name}”. Not for navigation.`,
      url: unsubscribeUrl,
    },
  };
}

export function composeSms(letter: Letter, siteName: string, isLastToday: boolean): string {
  const { title, detail, lateness, url } = wordsOf(letter);

  return [
    `${siteName}: ${title}.`,
    detail,
    lateness,
    isLastToday && 'You have reached the daily limit of texts, so check the site for more.',
    url,
    `Unsubscribe: ${letter.unsubscribeUrl}`,
  ]
    .filter(Boolean)
    .join(' ');
}
