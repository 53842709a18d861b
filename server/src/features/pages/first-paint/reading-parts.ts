import {
  FLAG,
  FLAG_LABELS,
  HEADLINES,
  STATUS_LABELS,
  downstreamDegrees,
  formatBearing,
  formatMomentAge,
  isOld,
  temperatureColor,
  type Clock,
  type PlatformStatus,
} from '@tern/shared/domain';
import {
  ARROW_PATH,
  STATUS_SHAPES,
  STATUS_SHAPE_SIZE,
  valueText,
  type Reading,
} from '@tern/shared/scene';
import { markup, style, type Content, type Markup } from './html';

export const READING_STYLE = style(`
  .value{font-size:28px;font-weight:700;line-height:1.15;white-space:nowrap}
  .value small{font-size:14px;font-weight:500;color:var(--muted)}
  .swatch{flex:none;width:6px;height:20px;border-radius:3px;box-shadow:inset 0 0 0 1px #10283A33}
  .age{color:var(--muted);white-space:nowrap}
  .age.old{color:var(--suspectInk);font-weight:700}
  .mark{display:inline-flex;align-items:center;gap:4px;font-size:12px;font-weight:700;white-space:nowrap}
  .bearing{color:var(--primary)}
  .mark .unavailable{color:var(--suspect)}
  .mark .inactive{color:var(--fail)}
  .status{display:inline-flex;align-items:center;gap:6px;white-space:nowrap}`);

export function statusShape(status: PlatformStatus): Markup[] {
  return STATUS_SHAPES[status].map(({ d, stroke, strokeWidth = 1, strokeLinecap = 'butt' }) => {
    const outline =
      stroke &&
      markup` stroke="${stroke}" stroke-width="${strokeWidth}" stroke-linecap="${strokeLinecap}"`;

    return markup`<path d="${d}" fill="currentColor" stroke-linejoin="round"${outline}/>`;
  });
}

function statusIcon(status: PlatformStatus, sizePx: number): Markup {
  return markup`<svg class="${status}" width="${sizePx}" height="${sizePx}" viewBox="0 0 ${STATUS_SHAPE_SIZE} ${STATUS_SHAPE_SIZE}" aria-hidden="true">${statusShape(status)}</svg>`;
}

export function statusBadge(status: PlatformStatus): Markup {
  return markup`<span class="status">${statusIcon(status, 14)}${STATUS_LABELS[status]}</span>`;
}

/** A failed reading keeps its place and its flag. Its number waits for the app, which explains it. */
export function value(reading: Reading): Markup {
  const { symbol } = reading.unit;
  const unit = symbol === '°' ? symbol : markup`<small> ${symbol}</small>`;

  const text = valueText(reading);

  return reading.qartod === FLAG.fail
    ? markup`<span class="value" style="min-width:${text.length}ch">–</span>`
    : markup`<span class="value">${text}${unit}</span>`;
}

export function swatch({ parameter, qartod, value: kelvin }: Reading): Content {
  return (
    parameter.standard_name === HEADLINES.water &&
    qartod !== FLAG.fail &&
    markup`<i class="swatch" style="background:${temperatureColor(kelvin)}"></i>`
  );
}

export function age(reading: Reading, { nowSeconds }: Clock): Markup {
  const words = formatMomentAge(reading, nowSeconds);

  return isOld(reading.timestamp, reading.intervalSeconds, nowSeconds)
    ? markup`<span class="age old">Old · ${words}</span>`
    : markup`<span class="age">${words}</span>`;
}

export function bearing({ bearing: shown }: Reading): Content {
  if (!shown) return undefined;

  const turn = Math.round(downstreamDegrees(shown.degrees, shown.sense));

  return markup`<span class="mark bearing"><svg viewBox="-7 -7 14 14" width="14" height="14" aria-hidden="true">
    <path d="${ARROW_PATH}" fill="currentColor" transform="rotate(${turn})"/></svg>
    ${formatBearing(shown.degrees, shown.sense)}</span>`;
}

export function flag({ qartod }: Reading): Content {
  if (qartod !== FLAG.suspect && qartod !== FLAG.fail) return undefined;

  const icon = statusIcon(qartod === FLAG.fail ? 'inactive' : 'unavailable', 13);

  return markup`<span class="mark">${icon}${FLAG_LABELS[qartod]}</span>`;
}
