import { formatTime, links, platformTypeLabel, waterName } from '@tern/shared/domain';
import { markup, type Markup } from '../../../infra/http';
import { ERDDAP_PATH } from '../address';
import { isWebAddress } from '../credit';
import type { Dataset } from '../datasets';
import type { Choices } from './choices';
import { choicesForm } from './form';
import { copyButton, LIST_PATH, type Page, type Site } from './frame';
import { previewCard, urlCard, type Preview } from './result';

export interface DatasetView {
  dataset: Dataset;
  firstTime: number | null;
  choices: Choices;
  /** Absent when the choices give no rows. */
  preview: Preview | undefined;
  nowSeconds: number;
}

export function utcDate(time: number): string {
  return formatTime(time, 'UTC', 'date');
}

function linked(text: string): Markup {
  return isWebAddress(text) ? markup`<a href="${text}">${text}</a>` : markup`${text}`;
}

function suggestedCitation({ brand, root }: Site, { dataset, nowSeconds }: DatasetView): string {
  const { credit, title, id } = dataset;

  return `${credit.institution}. ${title} [data set]. ${brand.name}. ${root}/tabledap/${id}.html. Accessed ${utcDate(nowSeconds)}.`;
}

function creditCards(site: Site, view: DatasetView): Markup {
  const { credit, summary } = view.dataset;
  const noLicense = `No license has been given for these data. Ask ${credit.institution} about their terms.`;

  return markup`<div class="credit">
<section class="card"><h2>Source</h2>${summary && markup`<p class="text">${summary}</p>`}
<dl><dt>Owner</dt><dd>${credit.institution}</dd><dt>From</dt><dd>${credit.source}</dd>
${credit.acknowledgement && markup`<dt>Thanks</dt><dd>${credit.acknowledgement}</dd>`}
${credit.sourceUrl && markup`<dt>Address</dt><dd>${linked(credit.sourceUrl)}</dd>`}</dl></section>
<section class="card"><h2>License</h2><p class="text">${linked(credit.license ?? noLicense)}</p></section>
<section class="card"><h2>${credit.citation ? 'Citation' : 'Suggested citation'}</h2>
<p class="text" id="citation">${credit.citation ?? suggestedCitation(site, view)}</p>
${copyButton('citation', 'Copy citation')}</section></div>`;
}

function builder({ root }: Site, { dataset, choices, preview }: DatasetView): Markup {
  if (dataset.series.length === 0) {
    return markup`<div class="card empty"><h2>No readings yet</h2>
<p>Its variables will be listed here once this platform has sent some.</p></div>`;
  }

  return markup`<div class="builder">${choicesForm(dataset, choices)}
${urlCard(root, dataset, choices, preview !== undefined)}</div>${previewCard(preview)}`;
}

export function datasetPage(site: Site, view: DatasetView): Page {
  const { id, platform, credit, lastTime } = view.dataset;
  const { firstTime } = view;
  const days = [firstTime, lastTime].flatMap((time) => (time === null ? [] : utcDate(time)));
  const span = [...new Set(days)].join(' to ');

  const body = markup`<div class="head"><div>
<nav class="crumbs" aria-label="Breadcrumb"><a href="${LIST_PATH}">Data access</a> <span aria-current="page">${id}</span></nav>
<h1>${platform.platform_name}</h1>
<p>${platform.org_platform_id} · ${platformTypeLabel(platform.platform_type)} ·
<i>${waterName(platform.body_of_water)}</i> · ${credit.institution}</p>
${span && markup`<p>Readings from <b>${span}</b></p>`}</div>
<a class="button" href="${links.platform(platform.obs_dataset_id)}">View platform</a></div>
${builder(site, view)}${creditCards(site, view)}
<p class="foot">Metadata for programs: <a href="${ERDDAP_PATH}/info/${id}/index.json">attributes as JSON</a>,
<a href="${ERDDAP_PATH}/tabledap/${id}.das">DAS</a> and <a href="${ERDDAP_PATH}/tabledap/${id}.dds">DDS</a>.</p>`;

  return { title: `Data from ${platform.platform_name}`, body };
}
