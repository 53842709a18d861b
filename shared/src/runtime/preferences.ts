import {
  DAY_SECONDS,
  defaultUnitPreferences,
  type ParameterChoice,
  type UnitPreferences,
} from '@tern/shared/domain';
import { UNITS_COOKIE, formatUnitsCookie } from '@tern/shared/scene';
import { readStored, writeStored } from './browser-storage';
import {
  applyChange,
  readChoices,
  type Choices,
  type PreferenceChange,
  type ZoneChoice,
} from './preference-choices';
import { sessionStatus } from './session';
import { createStore, useStore } from './store';

export { applyChange, type Choices, type PreferenceChange, type ZoneChoice };

export const PREFERENCES_KEY = 'preferences';

export interface Preferences extends UnitPreferences {
  parameters: readonly ParameterChoice[];
  zone: ZoneChoice;
  /** The IANA zone in which times are shown. */
  timeZone: string;
  showsAds: boolean;
}

const kept = createStore(readChoices(readStored(PREFERENCES_KEY)));

/** Changes that already show, and that the shell has still to save to the account. */
export const unsavedChanges = createStore<readonly PreferenceChange[]>([]);

/** The choices in this browser's storage: a visitor's own, or a copy of the account's. */
export const keptChoices = kept.get;

export function keepChoices(choices: Choices): void {
  if (JSON.stringify(choices) === JSON.stringify(kept.get())) return;

  kept.set(choices);
  writeStored(PREFERENCES_KEY, choices);
}

function resolve(): Preferences {
  const defaults = defaultUnitPreferences(navigator.language);
  const choices = unsavedChanges.get().reduce(applyChange, kept.get());

  return {
    system: choices.system ?? defaults.system,
    temperature: choices.temperature ?? defaults.temperature,
    parameters: choices.parameters ?? [],
    zone: choices.zone ?? 'local',
    timeZone: choices.zone === 'utc' ? 'UTC' : Intl.DateTimeFormat().resolvedOptions().timeZone,
    showsAds: choices.showsAds ?? true,
  };
}

const shown = createStore(resolve());

const YEAR_SECONDS = 365 * DAY_SECONDS;

function tellServer(): void {
  const value = formatUnitsCookie(kept.get());

  document.cookie = `${UNITS_COOKIE}=${value}; path=/; samesite=lax; max-age=${value ? YEAR_SECONDS : 0}`;
}

// Safari keeps a script's cookie for a week, so each visit renews it.
tellServer();
kept.subscribe(tellServer);
kept.subscribe(() => shown.set(resolve()));
unsavedChanges.subscribe(() => shown.set(resolve()));

addEventListener('storage', ({ key }) => {
  if (key === PREFERENCES_KEY) kept.set(readChoices(readStored(PREFERENCES_KEY)));
});

export function usePreferences(): Preferences {
  return useStore(shown);
}

/** Shows at once. If the account then fails to save it, it is taken back. */
export function setPreferences(change: PreferenceChange): void {
  if (sessionStatus.get() === 'signed-out') keepChoices(applyChange(kept.get(), change));
  else unsavedChanges.set([...unsavedChanges.get(), change]);
}
