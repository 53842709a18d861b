import { userQuery } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import {
  actionToResume,
  bus,
  callApi,
  createStore,
  getJson,
  sessionStatus,
  setTokenSource,
  type Query,
  type QueryClient,
} from '@tern/shared/runtime';
import { sessionEnding } from './ending';
import { renewToken } from './renewal';
import { finishSignOut, signOut } from './sign-out';
import { followOtherTabs, heldToken, keepToken, type Token } from './token';
import { createTokenSource } from './token-source';

const RETRY_MS = 20_000;

export interface Session {
  /** Signs in with a token that is fresh from the provider. */
  admit(token: Token): Promise<void>;
  /** Tries the remembered session, if it is still being checked. */
  check(): Promise<void>;
}

/** Why the remembered session could not be checked. An outage signs nobody out. */
export const sessionError = createStore<Error | null>(null);

/** Members see more than visitors do, so even a public reply may depend on who asks. */
const dependsOnViewer = (query: Query): boolean =>
  query.queryKey[0] === 'public' && !query.meta?.fixed;

export function startSession(client: QueryClient): Session {
  const { queryKey } = userQuery();
  let subject = heldToken.get()?.subject;
  let hasVisitorReplies = !subject;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function enter(user: User): void {
    const filter = { predicate: dependsOnViewer };

    client.setQueryData(queryKey, user);
    sessionError.set(null);
    sessionEnding.set(null);
    sessionStatus.set('signed-in');

    // What the page shows stays until its new replies come.
    if (hasVisitorReplies) {
      void client.cancelQueries(filter).then(() => client.invalidateQueries(filter));
    }
    hasVisitorReplies = false;
  }

  function leave(): void {
    hasVisitorReplies = true;
    actionToResume.set(null);
    sessionError.set(null);
    sessionStatus.set('signed-out');

    client.getMutationCache().clear();
    for (const query of client.getQueryCache().findAll({ queryKey: ['private'] })) query.reset();
    void client.resetQueries({ predicate: dependsOnViewer });
  }

  async function check(): Promise<void> {
    const token = heldToken.get();
    const isWanted = (): boolean =>
      subject === token?.subject && sessionStatus.get() === 'checking';
    if (!token || !isWanted()) return;

    clearTimeout(retry);
    try {
      if (Date.now() >= token.renew_at && !(await renewToken(token))) return;

      const user = await getJson<User>('v1/user');
      if (isWanted()) enter(user);
    } catch (error) {
      if (!isWanted()) return;

      sessionError.set(error as Error);
      retry = setTimeout(() => void check(), RETRY_MS);
    }
  }

  async function admit(token: Token): Promise<void> {
    const call = { token: token.access_token };
    const idToken = token.outside?.id_token;

    if (idToken)
      await callApi('PUT', 'v1/sign-in/session', { ...call, body: { id_token: idToken } });
    const user = await callApi<User>('GET', 'v1/user', call);

    if (subject && subject !== token.subject) leave();
    subject = token.subject;
    keepToken(token);
    enter(user);
  }

  heldToken.subscribe(() => {
    const previous = subject;

    subject = heldToken.get()?.subject;
    if (subject === previous) return;
    if (previous) leave();
    if (!subject) return;

    sessionStatus.set('checking');
    void check();
  });

  // A password reset on another device shows as soon as the person looks at this one.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || sessionStatus.get() !== 'signed-in') return;

    void client.prefetchQuery(userQuery());
  });
  addEventListener('online', () => void check());
  addEventListener('online', finishSignOut);
  bus.on('sign-out:request', () => {
    sessionEnding.set(null);
    void signOut();
  });

  finishSignOut();
  followOtherTabs();
  setTokenSource(createTokenSource(() => (hasVisitorReplies = true)));
  if (subject) sessionStatus.set('checking');
  void check();

  return { admit, check };
}
