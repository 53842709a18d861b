import { createContext, use } from 'react';
import type { Session } from './session';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);

  if (!session) throw new Error('The shell has not started the session');
  return session;
}
