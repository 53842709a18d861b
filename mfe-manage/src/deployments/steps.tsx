import { PLATFORM_TYPES, formatTime, isSampledSite } from '@tern/shared/domain';
import { lazyComponent, usePreferences } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { EmptyState, Grid, LoadBoundary, Notice, Text, chakra } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { typeName } from '../console/type-name';
import { EVENT_LABELS, secondsOf, type Choice } from './choices';
import type { Wizard } from './use-wizard';

const PositionPicker = lazyComponent(
  async () => (await import('@tern/shared/basemap')).PositionPicker,
);

interface StepProps {
  platform: Platform;
  choice: Choice;
  wizard: Wizard;
}

export function TypeStep({ platform, wizard }: StepProps): ReactElement {
  const types = PLATFORM_TYPES.filter(
    (type) => !isSampledSite(type) || type === platform.platform_type,
  );

  return (
    <Grid role="radiogroup" aria-label="Platform Type" gridTemplateColumns="1fr 1fr" gap={2}>
      {types.map((type) => (
        <chakra.label
          key={type}
          layerStyle="tile"
          display="flex"
          alignItems="center"
          gap={2.5}
          minH={12}
          px={3}
          textStyle="label"
          cursor="pointer"
          {...(type === wizard.draft.type && { bg: 'tint', borderColor: 'primary' })}
        >
          <chakra.input
            type="radio"
            name="platform_type"
            boxSize={4}
            accentColor="primary"
            checked={type === wizard.draft.type}
            onChange={() => wizard.change({ type })}
          />
          {typeName(type)}
        </chakra.label>
      ))}
    </Grid>
  );
}

export function LocationStep({ wizard }: StepProps): ReactElement {
  return (
    <LoadBoundary name="The map">
      <PositionPicker
        value={wizard.draft.position}
        onChange={(position) => wizard.change({ position })}
        showsErrors={wizard.showsErrors}
      />
    </LoadBoundary>
  );
}

/** Why the platform's status will not become the chosen one now, if it will not. */
function useCaveat({ current, outcome }: Wizard): string | undefined {
  const { timeZone } = usePreferences();
  const state =
    current &&
    `${EVENT_LABELS[current.event]} since ${formatTime(secondsOf(current), timeZone, 'dated')}`;

  if (outcome === 'unchanged') {
    return `The platform is already marked as ${state}, so no new event is recorded. To correct that date, first remove the event on the Deployments tab.`;
  }
  if (outcome === 'history') {
    return `This date is before the latest event, so the platform stays ${state}. Only its history changes, with the readings up to the next event.`;
  }
  return outcome === 'scheduled' ? 'This date lies ahead. The status changes then.' : undefined;
}

export function DateStep({ choice, wizard }: StepProps): ReactElement {
  const { timeZone } = usePreferences();
  const caveat = useCaveat(wizard);

  return (
    <>
      <Text>{choice.effect}</Text>
      <TextField
        type="datetime-local"
        label={choice.dateLabel}
        value={wizard.draft.date}
        onChange={(date) => wizard.change({ date })}
        hint={`Time zone: ${timeZone.replaceAll('_', ' ')}. An earlier date also applies to readings that have already arrived.`}
        error={wizard.showsErrors && !wizard.outcome ? 'Please enter a date and a time.' : null}
      />
      {caveat && <Notice role="status">{caveat}</Notice>}
    </>
  );
}

export function SavedStep({ choice, wizard }: StepProps): ReactElement {
  const label = EVENT_LABELS[choice.event];
  const caveat = useCaveat(wizard);
  const holdsNow = wizard.outcome === 'current' || wizard.outcome === 'unchanged';
  const isActive = holdsNow && choice.event === 'activated';
  const title = isActive
    ? 'Your platform is now active and ready for reporting'
    : `Your platform is now marked as ${label}`;

  return (
    <EmptyState
      role="status"
      py={4}
      icon={<CircleCheck />}
      title={holdsNow ? title : 'Event saved'}
    >
      <Text color="muted">
        {isActive && 'It may appear offline until its first data arrives.'}
        {!holdsNow && caveat}
      </Text>
    </EmptyState>
  );
}
