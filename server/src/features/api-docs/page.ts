import { markup, type Markup } from '../../infra/http';
import { ANYONE } from './openapi';
import { field, fields, typeName, type Shape } from './shapes';

interface Content {
  content?: Record<string, { schema: Shape }>;
}

interface Operation {
  tags?: string[];
  summary?: string;
  description?: string;
  'x-access': string;
  parameters?: { name: string; required?: boolean; description?: string; schema: Shape }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

/** The part of an OpenAPI document that the page shows. */
export interface ApiDocument {
  info: { version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
}

interface Call extends Operation {
  method: string;
  path: string;
}

function body(title: string, { content = {} }: Content): Markup[] {
  return Object.entries(content).map(
    ([mediaType, { schema }]) => markup`
<h3>${title} <span class="type">${mediaType}, ${typeName(schema)}</span></h3>${fields(schema)}`,
  );
}

/** It answers only on a demo's own machine. */
const OUTBOX_PATH = '/api/v1/outbox';

function canOpen(call: Call): boolean {
  const { method, path, parameters = [], responses } = call;
  const isPublic = call['x-access'] === ANYONE && path !== OUTBOX_PATH;
  const isJson = responses[200]?.content?.['application/json'] !== undefined;

  return method === 'get' && isPublic && isJson && !parameters.some(({ required }) => required);
}

function callCard(call: Call): Markup {
  const { method, path, parameters = [], requestBody = {}, responses } = call;
  const inputs = parameters.map(({ name, schema, description, required }) =>
    field(name, { description, ...schema }, required ? undefined : 'optional'),
  );
  const replies = Object.entries(responses).flatMap(([status, reply]) =>
    status === 'default' ? [] : body(`Reply ${status}`, reply),
  );

  return markup`<details>
<summary><b class="${method}">${method.toUpperCase()}</b> <code>${path}</code> <span>${call.summary}</span></summary>
<div>${call.description && markup`<p>${call.description}</p>`}
<p><strong>Who may call it:</strong> ${call['x-access']}.
${canOpen(call) && markup`<a href="${path}">Open this reply</a>`}</p>
${inputs.length > 0 && markup`<h3>Parameters</h3><ul class="fields">${inputs}</ul>`}
${body('Body', requestBody)}${replies}</div></details>`;
}

/** The reference as one page, which needs no script. */
export function renderPage({ info, paths }: ApiDocument, isDemo: boolean): string {
  const calls = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({ ...operation, method, path })),
  );
  const tagOf = (call: Call): string => call.tags?.[0] ?? 'Other';
  const tags = [...new Set(calls.map(tagOf))];

  const sections = tags.map(
    (tag) => markup`<section id="${tag.toLowerCase()}"><h2>${tag}</h2>
${calls.filter((call) => tagOf(call) === tag).map(callCard)}</section>`,
  );

  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>API reference</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/api/docs.css"></head>
<body><header><a href="/map">Back to the map</a><a href="/api/openapi.json">openapi.json</a></header>
<main><h1>API reference <span class="type">version ${info.version}</span></h1>
${isDemo && markup`<p class="notice">This site is a demo. Every reading is simulated.</p>`}
<p>${info.description}</p>
<p>To sign in, send <code>Authorization: Bearer TOKEN</code>.</p>
<nav aria-label="Sections">${tags.map((tag) => markup`<a href="#${tag.toLowerCase()}">${tag}</a>`)}</nav>
${sections}</main></body></html>`.text;
}
