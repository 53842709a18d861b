import type { ParameterMessage } from '@tern/shared/contract';
import {
  warningColors,
  type Platform,
  type ShownWarning,
  type WarningState,
} from '@tern/shared/scene';
import { formatDuration, formatTime } from '@tern/shared/domain';
import { markup, standIn, style, type Content, type Markup } from './html';
import type { Visit } from './visit';

export const NOTICE_STYLE = style(`
  .notice{padding:10px 12px 10px 38px;border-radius:10px;background:var(--suspectTint);white-space:pre-line}
  .notice.tinted{background:var(--tint)}
  .stand-in.date{display:inline;background:none;font-weight:inherit}
  .warning{padding:8px 40px;border-left:4px solid;border-radius:10px}
  .warning svg{float:left;margin:2px 0 0 -28px}
  .warning p{color:var(--ink)}
  .remark{padding-left:23px}
  .remark.gap{padding:10px 10px 10px 33px;border-radius:10px;background:var(--well);color:inherit}`);

const TRIANGLE = markup`<svg viewBox="0 0 18 18" width="18" height="18" aria-hidden="true">
  <path d="M9 2.3 16.4 15.7H1.6ZM9 7v3m0 2.7v.1" fill="none" stroke="currentColor" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round"/></svg>`;

export function ownerMessage({ obs_dataset_message: note }: Platform): Content {
  return note && markup`<p class="notice small" role="note">${note.message}</p>`;
}

/** Its date waits for the app, which knows the viewer's zone. */
export function parameterNote({ message, created_at }: ParameterMessage): Markup {
  const date = standIn('date', formatTime(Date.parse(created_at) / 1000, 'UTC', 'date'));

  return markup`<p class="notice tinted small" role="note">${message} ${date}</p>`;
}

export function warningStyle(warning: ShownWarning): string {
  const { bg, color } = warningColors(warning);

  return `background:${bg.startsWith('#') ? bg : `var(--${bg})`};color:var(--${color})`;
}

/** It is never blank, which would read as "none in force". */
export function warningList({ clock }: Visit, state: WarningState): Markup {
  const simulated = state.isSimulated && ' (simulated)';
  const cards = state.warnings.map((warning) => {
    const { event, starts, ends } = warning;
    // The server does not know the viewer's zone, so it says how soon.
    const period = [
      starts !== null && starts > clock.nowSeconds
        ? `Starts in ${formatDuration(starts - clock.nowSeconds)}`
        : ['In force', ends !== null && ` for another ${formatDuration(ends - clock.nowSeconds)}`],
    ];

    return markup`<div class="warning" style="${warningStyle(warning)}">
      ${TRIANGLE}<p><b>${event}</b>${simulated}</p><p class="caption">${period}</p></div>`;
  });
  const none = state.isChecking
    ? 'Checking for weather warnings...'
    : ['No weather warnings in force', simulated, '.'];
  const remark = state.gap ?? (cards.length === 0 && none);

  return markup`<div class="stack">${cards}
    ${remark && markup`<p class="remark caption muted${state.gap && ' gap'}">${remark}</p>`}</div>`;
}
