import { createStore } from '@tern/shared/runtime';
import { keepToken } from './token';

/** A session that ended without a log-out in this browser, until the person has taken note. */
export const sessionEnding = createStore<{ hasLostChange: boolean } | null>(null);

export function loseSession(): void {
  keepToken(null);
  sessionEnding.set({ hasLostChange: false });
}

export function noteLostChange(): void {
  if (sessionEnding.get()) sessionEnding.set({ hasLostChange: true });
}
