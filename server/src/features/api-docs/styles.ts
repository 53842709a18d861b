export const STYLES = `
:root {
  --paper: #f7f5ef; --ink: #10283a; --muted: #4c606c; --primary: #0b5c8a;
  --accent: #c8401b; --tint: #e4eff4; --line: #dedcd2;
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
header { display: flex; justify-content: space-between; padding: 0 20px; background: var(--ink); }
header a { color: #fff; font-weight: 600; line-height: 56px; }
main { max-width: 960px; margin: 0 auto; padding: 16px 20px 64px; }
main > p { max-width: 70ch; }
h1, h2 { font-family: Georgia, serif; font-weight: 600; }
h1 { margin-bottom: 12px; font-size: 36px; line-height: 1.15; }
h2 { margin: 32px 0 12px; font-size: 24px; }
h3 { margin: 20px 0 4px; font-size: 15px; }
a { color: var(--primary); }
code { font: 600 14px ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
nav { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 20px; }
nav a { padding: 11px 16px; border-radius: 99px; background: var(--tint); font-weight: 600; text-decoration: none; }
.notice { padding: 8px 12px; border-radius: 10px; background: #fcf0c8; }
.type, em { color: var(--muted); font: 400 13px system-ui, sans-serif; }
em { font-style: italic; }
details { margin-bottom: 8px; border: 1px solid var(--line); border-radius: 14px; background: #fff; }
details > div { padding: 0 16px 16px; border-top: 1px solid var(--line); }
summary { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px;
  padding: 12px 40px 12px 16px; border-radius: 14px; cursor: pointer; list-style: none; }
summary::after { content: ''; position: absolute; top: 18px; right: 18px; width: 8px; height: 8px;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: 45deg; }
[open] > summary::after { top: 22px; rotate: 225deg; }
summary span { color: var(--muted); }
summary b { min-width: 52px; padding: 2px 8px; border-radius: 99px; background: var(--accent);
  color: #fff; font-size: 12px; text-align: center; }
summary b.get { background: var(--primary); }
.fields { margin: 4px 0 0; padding: 0 0 0 12px; border-left: 2px solid var(--tint); list-style: none; }
.fields + .fields { margin-top: 12px; }
.fields li { padding: 3px 0; }
.fields p { margin: 0; color: var(--muted); font-size: 14px; }
@media (max-width: 640px) { summary span { flex-basis: 100%; } summary code { flex: 1; font-size: 13px; } }
`;
