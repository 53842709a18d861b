import { defaultUnitPreferences, type UnitPreferences } from '@tern/shared/domain';
import { readStored, writeStored } from './browser-storage';
import { createStore, useStore } from './store';

const STORAGE_KEY = 'preferences';

export interface Preferences extends UnitPreferences {
  /** The IANA zone in which times are shown. */
  timeZone: string;
}

function load(): Preferences {
  const defaults = defaultUnitPreferences(navigator.language);
  const stored: Partial<Record<keyof Preferences, unknown>> = readStored(STORAGE_KEY) ?? {};
  const { system, temperature } = stored;

  return {
    system: system === 'imperial' || system === 'metric' ? system : defaults.system,
    temperature:
      temperature === 'fahrenheit' || temperature === 'celsius'
        ? temperature
        : defaults.temperature,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

const store = createStore(load());

addEventListener('storage', (event) => {
  if (event.key === STORAGE_KEY) store.set(load());
});

export function usePreferences(): Preferences {
  return useStore(store);
}

export function setPreferences(change: Partial<UnitPreferences>): void {
  const next = { ...store.get(), ...change };

  store.set(next);
  writeStored(STORAGE_KEY, { system: next.system, temperature: next.temperature });
}
