import { markup, type Markup } from '../../../infra/http';
import type { Series } from '../../exports';
import { byStandardName, depthsOf, type Dataset } from '../datasets';
import { udunits } from '../tables/udunits';
import { FILE_TYPES, PERIODS, type Choices } from './choices';

function depthNote(series: readonly Series[]): string | false {
  const depths = depthsOf(series);

  if (series.some(({ profiling }) => profiling)) return 'profiles';
  if (depths.length > 1) return `${depths.length} depths, ${depths[0]} to ${depths.at(-1)} m`;
  return depths.length === 1 && `at ${depths[0]} m`;
}

function variableTile(series: [Series, ...Series[]], { standardNames }: Choices): Markup {
  const { standard_name: name, display_name, canonical_unit_id } = series[0].configuration;
  const notes = [udunits(canonical_unit_id), depthNote(series)].filter(
    (note) => note && note !== '1',
  );

  return markup`<label class="tile">
<input type="checkbox" name="variable" value="${name}" ${standardNames.includes(name) && 'checked'}>
<span><b>${display_name.en}</b> <small>${notes.join(' · ')}</small> <code>${name}</code></span></label>`;
}

function chip(name: string, value: string, label: string, chosen: string): Markup {
  return markup`<label class="chip">
<input type="radio" name="${name}" value="${value}" ${value === chosen && 'checked'}>${label}</label>`;
}

function depthField({ series }: Dataset, { depthMeters }: Choices): Markup | false {
  const depths = depthsOf(series);
  const option = (depth: number): Markup =>
    markup`<option value="${String(depth)}" ${depth === depthMeters && 'selected'}>${String(depth)} m</option>`;

  return (
    depths.length > 1 &&
    markup`<label class="field">Depth
<select name="depth"><option value="">All depths</option>${depths.map(option)}</select></label>`
  );
}

/** It works without a script: sending it gives the page again, with the new URL. */
export function choicesForm(dataset: Dataset, choices: Choices): Markup {
  const { withFlags, period, from, to, fileType } = choices;

  return markup`<form id="choices" class="card" aria-label="Choose data">
<fieldset><legend>Variables</legend>
<p class="all"><button type="button" data-check="all" hidden>Select all</button>
<button type="button" data-check="none" hidden>Clear</button></p>
<div class="tiles">${byStandardName(dataset.series).map((series) => variableTile(series, choices))}</div>
<div class="row"><label class="check"><input type="checkbox" name="flags" ${withFlags && 'checked'}>
<span>Quality flags <small>Without them, a value that failed a check is left out.</small></span></label>
${depthField(dataset, choices)}</div></fieldset>

<fieldset><legend>Period</legend>
<div class="chips">${Object.entries(PERIODS).map(([key, { label }]) => chip('period', key, label, period))}</div>
<div class="row dates"><label class="field">From (UTC) <input type="date" name="from" value="${from}" max="9999-12-31"></label>
<label class="field">To (UTC) <input type="date" name="to" value="${to}" max="9999-12-31"></label></div></fieldset>

<fieldset><legend>File type</legend>
<div class="chips">${Object.entries(FILE_TYPES).map(([key, label]) => chip('type', key, label, fileType))}</div></fieldset>
<button class="button" id="update">Update the URL</button></form>`;
}
