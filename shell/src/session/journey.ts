/** A sign-in that leaves for another provider's pages. The server's callback page adds `answer`. */
export interface Journey {
  provider: 'federated' | 'outside';
  returnTo: string;
  action?: string;
  /** The address that the provider sent the browser back to. */
  answer?: string;
}

const KEY = 'auth_journey';

export function rememberJourney(provider: Journey['provider'], action?: string): void {
  const journey: Journey = { provider, action, returnTo: location.href };

  sessionStorage.setItem(KEY, JSON.stringify(journey));
}

/** The journey that has just come back, if any. It is given once. */
export function takeFinishedJourney(): (Journey & { answer: string }) | null {
  try {
    const journey = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Journey | null;
    if (!journey?.answer) return null;

    sessionStorage.removeItem(KEY);
    return { ...journey, answer: journey.answer };
  } catch {
    return null;
  }
}
