import { compareText, platformTypeLabel, waterName } from '@tern/shared/domain';
import { markup, type Markup } from '../../../infra/http';
import { ERDDAP_PATH } from '../address';
import { byStandardName, type Dataset } from '../datasets';
import { utcDate } from './dataset-page';
import { copyButton, LIST_PATH, type Page, type Site } from './frame';

const NAMED_VARIABLES = 3;

function measures({ series }: Dataset): string {
  const names = byStandardName(series).map(([first]) => first.configuration.display_name.en);
  const more = names.length - NAMED_VARIABLES;

  return names.slice(0, NAMED_VARIABLES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function datasetRow(dataset: Dataset): Markup {
  const { id, platform, credit, lastTime } = dataset;

  return markup`<tr><th scope="row"><a href="${ERDDAP_PATH}/tabledap/${id}.html">${platform.platform_name}</a>
<i>${waterName(platform.body_of_water)}</i></th>
<td><code>${id}</code></td>
<td class="wide">${platformTypeLabel(platform.platform_type)}</td>
<td class="wide">${measures(dataset)}</td>
<td class="wide">${credit.institution}</td>
<td class="day">${lastTime === null ? 'None yet' : utcDate(lastTime)}</td></tr>`;
}

function datasetTable(datasets: Dataset[]): Markup {
  const byName = datasets.toSorted((a, b) =>
    compareText(a.platform.platform_name, b.platform.platform_name),
  );

  return markup`<div class="card list"><table aria-label="Datasets"><thead><tr>
<th scope="col">Name</th><th scope="col">Dataset</th><th scope="col" class="wide">Type</th>
<th scope="col" class="wide">Measures</th><th scope="col" class="wide">Owner</th>
<th scope="col">Latest</th></tr></thead><tbody>${byName.map(datasetRow)}</tbody></table></div>`;
}

function nothingFound(total: number): Markup {
  return total === 0
    ? markup`<div class="card empty"><h2>No datasets yet</h2><p>Each public platform will be listed here.</p></div>`
    : markup`<div class="card empty"><h2>No datasets match</h2><a class="button" href="${LIST_PATH}">See all datasets</a></div>`;
}

export function listPage({ root }: Site, found: Dataset[], total: number, search: string): Page {
  const count = found.length === total ? `${total}` : `${found.length} of ${total}`;

  const body = markup`<div class="head"><div><h1>Data access</h1>
<p><b>${count}</b> ${total === 1 ? 'dataset' : 'datasets'} to download, or to open in Python and R.</p></div></div>
<div class="tools"><form role="search" action="${LIST_PATH}">
<input type="search" name="searchFor" value="${search}" aria-label="Search datasets" placeholder="Name, lake, owner or variable">
<button class="button main">Search</button></form>
<p class="server"><span>ERDDAP server <code id="server">${root}</code></span> ${copyButton('server', 'Copy')}</p></div>
${found.length > 0 ? datasetTable(found) : nothingFound(total)}
<p class="foot">This list as <a href="${ERDDAP_PATH}/tabledap/index.csv">CSV</a> or
<a href="${ERDDAP_PATH}/tabledap/index.json">JSON</a>. See also the <a href="/api/docs">API reference</a>.</p>`;

  return { title: 'Data access', body };
}
