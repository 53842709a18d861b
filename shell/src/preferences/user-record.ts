import type { UserSettings } from '@tern/shared/contract';
import { defaultUnitPreferences } from '@tern/shared/domain';
import { applyChange, type Choices, type PreferenceChange } from '@tern/shared/runtime';

/** The record's choices. Where it has none, the browser's stand. */
export function choicesOf(user: UserSettings, browser: Choices): Choices {
  return {
    system: user.unit_preference ?? browser.system,
    temperature: user.temp_preference ?? browser.temperature,
    zone: user.time_zone_preference ?? browser.zone,
    parameters: user.unit_preferences,
    showsAds: user.display_ads ?? undefined,
  };
}

/**
 * What to send: the changes, and the browser's choices where the record has none. Nothing else
 * goes, so that a choice made meanwhile on another device survives.
 */
export function settingsToSave(
  user: UserSettings,
  browser: Choices,
  changes: readonly PreferenceChange[],
): Partial<UserSettings> {
  const next = changes.reduce(applyChange, choicesOf(user, browser));
  const isChanged = (key: keyof PreferenceChange): boolean =>
    changes.some((change) => key in change);

  // The two go as a pair, so that a device in another language shows the same units.
  const defaults = (next.system ?? next.temperature) && defaultUnitPreferences(navigator.language);
  const settings: Partial<UserSettings> = {};

  if (defaults && (isChanged('system') || !user.unit_preference)) {
    settings.unit_preference = next.system ?? defaults.system;
  }
  if (defaults && (isChanged('temperature') || !user.temp_preference)) {
    settings.temp_preference = next.temperature ?? defaults.temperature;
  }
  if (next.zone && (isChanged('zone') || !user.time_zone_preference)) {
    settings.time_zone_preference = next.zone;
  }
  if (isChanged('parameter')) settings.unit_preferences = next.parameters;
  if (isChanged('showsAds')) settings.display_ads = next.showsAds;

  return settings;
}
