import type { Settings } from '../../../infra/settings';

/** Keeps a test from starting a feed whose URL is still the real service's. */
export function withLocalFeeds(settings: Settings): Settings {
  for (const name of settings.feeds) {
    if (new URL(settings[`${name}Url`]).hostname !== '127.0.0.1') {
      throw new Error(
        `Point TERN_${name.toUpperCase()}_URL at a stand-in, or leave ${name} out of TERN_FEEDS.`,
      );
    }
  }
  return settings;
}
