import { formatMomentAge } from '@tern/shared/domain';
import { silenceMessage } from '@tern/shared/scene';
import { markup, standIn, style, type Markup } from './html';
import type { PlatformFacts } from './load-platform';
import type { Visit } from './visit';

const SILENCE_STYLE = style(`
  .silence{align-items:center;gap:12px;padding:32px 20px 82px;text-align:center}
  .silence .stand-in.icon{width:48px;height:48px;border-radius:24px;background:var(--tint)}
  .silence h3{max-width:460px;font-size:20px}
  .silence .stand-in{padding:0 17px}`);

/** As the app's `NoRecentData`. Most buoys show it all winter. */
export function silence({ clock }: Visit, { platform, all }: PlatformFacts): Markup {
  const [last] = all.toSorted((a, b) => b.timestamp - a.timestamp);

  return markup`${SILENCE_STYLE}<div class="stack silence">${standIn('icon')}
    <h3>${silenceMessage(platform.platform_event)}</h3>
    ${
      last &&
      markup`<p class="small muted">Its last reading was ${formatMomentAge(last, clock.nowSeconds)}.</p>
        ${standIn('chart-button', 'Chart its last readings')}`
    }</div>`;
}
