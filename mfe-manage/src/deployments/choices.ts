import type { NewPlatformEvent, PlatformEventRecord } from '@tern/shared/contract';
import type { CollectionStatus, PlatformEvent } from '@tern/shared/domain';

export const EVENT_LABELS: Record<PlatformEvent, string> = {
  activated: 'Deployed',
  deactivated: 'Deactivated',
  recovered: 'Recovered',
  temporarily_recovered: 'Temporarily recovered',
  unavailable: 'Unavailable',
  temporarily_unavailable: 'Temporarily unavailable',
  decommissioned: 'Decommissioned',
  testing: 'Testing',
};

export interface Choice {
  event: PlatformEvent;
  status: CollectionStatus;
  title: string;
  dateLabel: string;
  /** What it does to the platform and its readings. */
  effect: string;
}

export const CHOICES: readonly Choice[] = [
  {
    event: 'activated',
    status: 'active',
    title: 'Deploy Platform',
    dateLabel: 'Deployment date',
    effect:
      'Readings from this time on count as real conditions, and show on the map and in charts.',
  },
  {
    event: 'recovered',
    status: 'inactive',
    title: 'Recover Platform',
    dateLabel: 'Recovery date',
    effect:
      'The platform is out of the water, and will return. Readings from this time on are kept, but stay off the map, charts and alerts.',
  },
  {
    event: 'testing',
    status: 'testing',
    title: 'Test Platform',
    dateLabel: 'Start of testing',
    effect:
      'Only your group can see readings from this time on, even after the test. The public sees the platform as inactive, with its earlier readings.',
  },
  {
    event: 'decommissioned',
    status: 'inactive',
    title: 'Decommission Platform',
    dateLabel: 'Decommission date',
    effect:
      'The platform is retired. Its earlier readings stay available, and later ones stay off the map, charts and alerts.',
  },
];

export function secondsOf({ event_time }: Pick<PlatformEventRecord, 'event_time'>): number {
  return Date.parse(event_time) / 1000;
}

export function eventOf({ event, status }: Choice, timestamp: number): NewPlatformEvent {
  return {
    event,
    collection_status: status,
    event_time: new Date(timestamp * 1000).toISOString(),
    description: `Platform marked as ${EVENT_LABELS[event]} from Platform Management Web Console`,
  };
}

/** What a choice dated at some time does to the platform's present status. */
export type Outcome = 'unchanged' | 'history' | 'scheduled' | 'current';

export function outcomeOf(
  choice: Choice,
  timestamp: number,
  current: PlatformEventRecord | null,
  nowSeconds: number,
): Outcome {
  if (current?.event === choice.event) return 'unchanged';
  if (current && timestamp < secondsOf(current)) return 'history';
  return timestamp > nowSeconds ? 'scheduled' : 'current';
}
