import { isHealthEvent, type AlertEventKind } from '@tern/shared/domain';
import type { Channel } from '../tables';

export type Choice = `${'obs' | 'platform'}_alert_${Channel}_notifications`;

/** The user's setting that lets such a notice through. */
export function choiceFor(kind: AlertEventKind, channel: Channel): Choice {
  return `${isHealthEvent(kind) ? 'platform' : 'obs'}_alert_${channel}_notifications`;
}
