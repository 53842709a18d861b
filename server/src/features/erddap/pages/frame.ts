import type { Brand } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { markup, type Markup } from '../../../infra/http';
import { ERDDAP_PATH } from '../address';

export const LIST_PATH = `${ERDDAP_PATH}/index.html`;

export interface Site {
  brand: Brand;
  isDemo: boolean;
  /** The address that clients are given. */
  root: string;
}

export interface Page {
  title: string;
  body: Markup;
}

const DEMO_NOTE = markup`<p class="demo" role="note"><b>Demo: simulated data.</b> Not real conditions.</p>`;

export function framed({ brand, isDemo }: Site, { title, body }: Page): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${brand.colors.ink}">
<title>${title} · ${brand.name}</title>
<link rel="icon" href="${links.brandFile(brand.icons.favicon)}">
<link rel="stylesheet" href="${ERDDAP_PATH}/page.css">
<script src="${ERDDAP_PATH}/page.js" defer></script></head>
<body><header><a class="skip" href="#main">Skip to content</a>
<div class="bar"><a class="brand" href="${links.map()}">
<img src="${links.brandFile(brand.icons.logo)}" alt="" width="40" height="30"><span>${brand.name}</span></a>
<nav aria-label="Site"><a href="${links.map()}">Map</a><a href="${links.console()}">Console</a>
<a href="${LIST_PATH}" aria-current="true">Data</a></nav></div>
${isDemo && DEMO_NOTE}</header>
<main id="main" tabindex="-1">${body}</main></body></html>`.text;
}

export function errorPage(title: string, detail: string): Page {
  return {
    title,
    body: markup`<div class="card empty"><h1>${title}</h1><p>${detail}</p>
<a class="button" href="${LIST_PATH}">See all datasets</a></div>`,
  };
}

/** The page's script shows it, and makes it copy the text of the element with this id. */
export function copyButton(id: string, label: string): Markup {
  return markup`<button type="button" class="button" data-copy="${id}" aria-live="polite" hidden>${label}</button>`;
}
