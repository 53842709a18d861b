import './fonts.css';
import { createQueryClient, setApiUrl } from '@tern/shared/runtime';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { applyBrand } from './boot/apply-brand';
import { loadBoot } from './boot/load-boot';
import { StartFailure } from './boot/start-failure';
import { connectLive } from './live/live-connection';
import { keepLocalTables } from './offline/keep-local-tables';
import { syncPreferences } from './preferences/sync-preferences';
import { setRemotes } from './remotes/load-remote';
import { startSession } from './session/session';
import { takeSignInRequests } from './sign-in/request';

async function start(container: HTMLElement): Promise<void> {
  const root = createRoot(container);

  try {
    const { brand, site, remotes } = await loadBoot();
    const queryClient = createQueryClient();

    applyBrand(brand);
    setApiUrl(site.apiUrl);
    setRemotes(remotes);

    const session = startSession(queryClient);

    takeSignInRequests(session);
    syncPreferences(queryClient);
    keepLocalTables(queryClient, site.mode);
    connectLive(queryClient);

    root.render(<App config={{ brand, site }} queryClient={queryClient} session={session} />);
  } catch (error) {
    console.error('The site could not start', error);
    root.render(<StartFailure />);
  }
}

void start(document.getElementById('root') ?? document.body);
