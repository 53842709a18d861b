import { markup, type Markup } from '../../../infra/http';
import type { Letterhead } from '../../../infra/messages';

export interface PageText {
  heading: string;
  text: string;
  /** The label of a button that posts to the page's own address. */
  button?: string;
}

export const PAGE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";

/** It needs no script and no sign-in, so it works in any mail program's browser. */
export function unsubscribePage(
  { heading, text, button }: PageText,
  { name, colors }: Letterhead,
  settingsUrl: string,
): Markup {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${heading} | ${name}</title>
<style>
body { margin: 0; padding: 10vh 16px; background: ${colors.paper}; color: ${colors.ink}; font: 16px/1.5 system-ui, sans-serif }
header, main { box-sizing: border-box; max-width: 480px; margin: auto; padding: 16px 24px }
header { border-radius: 14px 14px 0 0; background: ${colors.ink}; color: #fff; font: 600 24px Georgia, serif }
main { border-radius: 0 0 14px 14px; background: #fff }
h1 { margin: 8px 0; font: 600 24px/1.25 Georgia, serif }
button { min-height: 44px; padding: 0 24px; border: 0; border-radius: 10px; background: ${colors.primary}; color: #fff; font: inherit; font-weight: 600; cursor: pointer }
a { color: ${colors.primary}; font-weight: 600 }
</style>
</head>
<body>
<header>${name}</header>
<main>
<h1>${heading}</h1>
<p>${text}</p>
${button && markup`<form method="post"><button>${button}</button></form>`}
<p><a href="${settingsUrl}">Notification Settings</a></p>
</main>
</body>
</html>`;
}
