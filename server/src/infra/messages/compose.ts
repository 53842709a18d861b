import { escapeUTF8 as escape } from 'entities';
import type { Letterhead, Mail } from './message';

export function mailText(mail: Mail, { name }: Letterhead): string {
  const { heading, paragraphs, code, link, unsubscribe } = mail;
  const footer = unsubscribe && `${unsubscribe.reason}\nUnsubscribe: ${unsubscribe.url}`;
  const [first, ...rest] = paragraphs;

  return [heading, first, code, ...rest, link && `${link.label}: ${link.url}`, name, footer]
    .filter(Boolean)
    .join('\n\n');
}

/** Mail programs drop style sheets and block pictures, so it has neither. */
export function mailHtml(mail: Mail, { name, colors }: Letterhead): string {
  const { heading, paragraphs, code, link, unsubscribe } = mail;
  const [first, ...rest] = paragraphs.map((text) => `<p>${escape(text)}</p>`);
  const codeStyle = `padding:16px;border-radius:10px;background:${colors.tint};font-size:32px;font-weight:700;letter-spacing:6px;text-align:center`;
  const linkStyle = `color:${colors.primary};font-weight:600`;

  const body = [
    heading && `<h1 style="margin:16px 0;font:600 22px/1.3 Georgia,serif">${escape(heading)}</h1>`,
    first,
    code && `<p style="${codeStyle}">${escape(code)}</p>`,
    ...rest,
    link && `<p><a href="${escape(link.url)}" style="${linkStyle}">${escape(link.label)}</a></p>`,
    unsubscribe &&
      `<p style="padding-top:16px;border-top:1px solid ${colors.tint};font-size:13px">${escape(unsubscribe.reason)} <a href="${escape(unsubscribe.url)}" style="color:inherit">Unsubscribe</a></p>`,
  ];

  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:${colors.paper};color:${colors.ink};font:16px/1.5 system-ui,Arial,sans-serif">
<div style="max-width:520px;margin:auto;border-radius:14px;overflow:hidden;background:#FFFFFF">
<div style="padding:16px 24px;background:${colors.ink};color:#FFFFFF;font:600 24px Georgia,serif">${escape(name)}</div>
<div style="padding:8px 24px">
${body.filter(Boolean).join('\n')}
</div>
</div>
</body>
</html>`;
}
