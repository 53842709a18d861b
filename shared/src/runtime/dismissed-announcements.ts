import { readStored, writeStored } from './browser-storage';
import { createStore } from './store';

const KEY = 'announcementsAcknowledgements';

function read(): unknown[] {
  const stored = readStored(KEY);

  return Array.isArray(stored) ? stored : [];
}

/** The ids of the announcements that were dismissed on this device, in any tab. */
export const dismissedAnnouncements = createStore(read());

export function keepDismissed(ids: readonly number[]): void {
  dismissedAnnouncements.set([...new Set([...dismissedAnnouncements.get(), ...ids])]);
  writeStored(KEY, dismissedAnnouncements.get());
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) dismissedAnnouncements.set(read());
});
