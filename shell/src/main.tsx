import './fonts.css';
import './fallback-fonts.css';
import { createQueryClient, setApiUrl } from '@tern/shared/runtime';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { applyBrand } from './boot/apply-brand';
import { loadBoot } from './boot/load-boot';
import { StartFailure } from './boot/start-failure';
import { startMap } from './boot/start-map';
import { removePicture } from './first-paint/hand-over';
import { isOnMap } from './integrations/first-view';
import { connectLive } from './live/live-connection';
import { keepApp } from './offline/keep-app';
import { keepLocalTables } from './offline/keep-local-tables';
import { noticeUpgrade } from './offline/notice-upgrade';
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
    noticeUpgrade(remotes);
    void keepApp(brand.slug, remotes);
    if (isOnMap(brand.slug)) await startMap(queryClient);

    root.render(<App config={{ brand, site }} queryClient={queryClient} session={session} />);
  } catch (error) {
    console.error('The site could not start', error);
    removePicture();
    root.render(<StartFailure />);
  }
}

void start(document.getElementById('root') ?? document.body);
