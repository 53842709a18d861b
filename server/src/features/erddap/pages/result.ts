import { markup, type Markup } from '../../../infra/http';
import type { Dataset } from '../datasets';
import { shownValue, unitsOf } from '../replies/formats';
import type { Cell, Column } from '../tables/table';
import { faultOf, selectionOf, spreadsheetPath, tabledapQuery, type Choices } from './choices';
import { copyButton } from './frame';
import { codeSamples } from './samples';

export interface Preview {
  columns: readonly Column[];
  rows: Cell[][];
}

export function dataUrl(root: string, dataset: Dataset, choices: Choices): string {
  const query = tabledapQuery(selectionOf(dataset, choices));

  return `${root}/tabledap/${dataset.id}.${choices.fileType}?${query}`;
}

/** Lets a line end between the parts of a query, and adds nothing to what is copied. */
function breakable(url: string): Markup[] {
  return url.split(/(?<=[?,])|(?=&)/).map((part) => markup`${part}<wbr>`);
}

function spreadsheetLinks(dataset: Dataset, choices: Choices): Markup {
  const link = (units: string): Markup =>
    markup`<a href="${spreadsheetPath(dataset, choices, units)}">${units} units</a>`;

  return markup`<p>For a spreadsheet: ${link('metric')} or ${link('imperial')}</p>`;
}

function codeSample([tool, code]: [string, string]): Markup {
  return markup`<details id="${tool}"><summary>${tool}</summary>
<pre id="${tool}-code" tabindex="0" role="group" aria-label="Code for ${tool}">${code}</pre>
${copyButton(`${tool}-code`, 'Copy code')}</details>`;
}

/** The parts marked `data-live` are replaced as the form changes. */
export function urlCard(
  root: string,
  dataset: Dataset,
  choices: Choices,
  hasRows: boolean,
): Markup {
  const fault = faultOf(choices);
  const samples = codeSamples(root, dataset.id, selectionOf(dataset, choices));

  const url = markup`<code id="url" tabindex="0" role="group" aria-label="URL">${breakable(dataUrl(root, dataset, choices))}</code>
<div class="actions">
<button class="button main" form="choices" name="download" ${!hasRows && 'disabled'}>Download</button>
${copyButton('url', 'Copy URL')}</div>
${hasRows && spreadsheetLinks(dataset, choices)}
<div>${samples.map(codeSample)}</div>`;

  return markup`<section class="card dark" aria-labelledby="url-title"><h2 id="url-title">Your URL</h2>
<p id="status" role="status" data-live>${fault ?? (!hasRows && 'No readings match these choices.')}</p>
<div id="result" data-live>${!fault && url}</div></section>`;
}

function previewTable({ columns, rows }: Preview): Markup {
  const hasFlags = columns.some(({ attributes }) => attributes.flag_values);
  const heading = (column: Column): Markup =>
    markup`<th scope="col">${column.name} <small>${unitsOf(column) ?? ''}</small></th>`;
  const cell = (value: Cell, at: number): Markup =>
    markup`<td>${String(shownValue(value, columns[at]) ?? 'NaN')}</td>`;

  return markup`<section class="card preview"><h2 id="preview-title">First rows</h2>
<div class="scroll" tabindex="0" role="region" aria-labelledby="preview-title"><table>
<thead><tr>${columns.map(heading)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map(cell)}</tr>`)}</tbody></table></div>
${hasFlags && markup`<p>Flags: 1 pass, 2 not evaluated, 3 suspect, 4 fail, 9 missing.</p>`}</section>`;
}

export function previewCard(preview: Preview | undefined): Markup {
  return markup`<div id="preview" data-live>${preview && previewTable(preview)}</div>`;
}
