import { recordPlatformEvent, saveDeploymentSite, savePlatformType } from '@tern/shared/api';
import type { PlatformEventRecord } from '@tern/shared/contract';
import { readPosition, type PlatformType, type PositionText } from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { useState } from 'react';
import { useChange } from '../console/use-change';
import { eventOf, outcomeOf, secondsOf, type Choice, type Outcome } from './choices';
import { fromWallTime, toWallTime } from './wall-time';

export type Step = 'type' | 'location' | 'date' | 'saved';

export interface Draft {
  type: PlatformType;
  position: PositionText;
  date: string;
}

export interface Wizard {
  steps: readonly Step[];
  step: Step;
  draft: Draft;
  /** The event in force when the wizard opened. */
  current: PlatformEventRecord | null;
  /** Null while the date is not a valid one. */
  outcome: Outcome | null;
  showsErrors: boolean;
  isSaving: boolean;
  error: Error | null;
  change: (fields: Partial<Draft>) => void;
  back: () => void;
  next: () => void;
}

export function useWizard(livePlatform: Platform, choice: Choice): Wizard {
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  // A drifter moves while the wizard is open, and that is no change by the user.
  const [platform] = useState(livePlatform);
  const [first] = useState<Draft>({
    type: platform.platform_type,
    position: { latitude: String(platform.latitude), longitude: String(platform.longitude) },
    date: toWallTime(nowSeconds, timeZone),
  });
  const [draft, setDraft] = useState(first);
  const [index, setIndex] = useState(0);
  const [showsErrors, setShowsErrors] = useState(false);

  const steps: Step[] =
    choice.event === 'activated' ? ['type', 'location', 'date', 'saved'] : ['date', 'saved'];
  const step = steps[index] ?? 'saved';
  const current = platform.obs_dataset_platform_assignment.platform.platform_event;
  const position = readPosition(draft.position);

  // The field has no seconds, and "now" must come after an event of this same minute.
  const present = (now: number): number => Math.max(now, current ? secondsOf(current) + 0.001 : 0);
  const timeAt = (now: number): number | null =>
    [first.date, toWallTime(now, timeZone)].includes(draft.date)
      ? present(now)
      : fromWallTime(draft.date, timeZone);
  const time = timeAt(nowSeconds);
  const outcome = time === null ? null : outcomeOf(choice, time, current, present(nowSeconds));

  const saving = useChange(async () => {
    const { platform_id: id, latitude, longitude } = platform;
    const eventTime = timeAt(Date.now() / 1000);

    if (draft.type !== first.type) await savePlatformType(id, draft.type);
    if (position && (position.latitude !== latitude || position.longitude !== longitude)) {
      await saveDeploymentSite(platform.obs_dataset_id, position);
    }
    if (outcome !== 'unchanged' && eventTime !== null) {
      await recordPlatformEvent(id, eventOf(choice, eventTime));
    }
  });

  function goTo(place: number): void {
    setShowsErrors(false);
    setIndex(place);
  }

  function next(): void {
    if ((step === 'location' && !position) || (step === 'date' && !outcome)) setShowsErrors(true);
    else if (step !== 'date') goTo(index + 1);
    else if (!saving.isPending)
      saving.mutate(undefined, { onSuccess: () => goTo(steps.length - 1) });
  }

  return {
    steps,
    step,
    draft,
    current,
    outcome,
    showsErrors,
    isSaving: saving.isPending,
    error: step === 'date' ? saving.error : null,
    change: (fields) => setDraft((held) => ({ ...held, ...fields })),
    back: () => goTo(index - 1),
    next,
  };
}
