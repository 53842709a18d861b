import type { Brand } from '@tern/shared/contract';
import { fontFaceRules, fontStacks } from '@tern/shared/scene';
import type { ShellFiles } from '../../pages';

const RULES = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 500 15px/1.5 var(--body); }
h1, h2, legend, .brand { margin: 0; font-family: var(--heading); font-weight: 600; line-height: 1.15; }
h1 { font-size: 36px; overflow-wrap: anywhere; }
h2, legend { font-size: 20px; }
p, dl, dd, pre { margin: 0; }
i { font-family: var(--heading); }
a { color: var(--primary); font-weight: 600; text-underline-offset: 3px; }
small { color: var(--muted); font-size: 13px; font-weight: 500; }
code, pre { font: 13px/1.55 ui-monospace, Menlo, Consolas, monospace; }
input, select, button { color: inherit; font: inherit; accent-color: var(--primary); }
:focus-visible { outline: 2px solid var(--focus, var(--primary)); outline-offset: 2px; }

.bar { --focus: #fff; display: flex; gap: 32px; height: 56px; padding: 0 18px; background: var(--ink); }
.bar a { display: flex; align-items: center; color: #fff; text-decoration: none; outline-offset: -4px; }
.brand { gap: 8px; min-width: 0; font-size: 28px; }
.brand span { overflow: hidden; padding-top: 4px; text-overflow: ellipsis; white-space: nowrap; }
.bar nav { display: flex; gap: 12px; }
.bar nav a { margin: 0 8px; }
.bar [aria-current] { box-shadow: inset 0 -4px var(--accentOnInk); }
.skip { position: absolute; top: 8px; left: 8px; padding: 8px 16px; border-radius: 10px; background: #fff; }
.skip:not(:focus) { translate: 0 -64px; }
.demo { padding: 4px 16px; background: #fdf3d0; font-size: 13px; text-align: center; }

main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; max-width: 1280px; margin: 0 auto; padding: 24px 32px 48px; }
main:focus { outline: none; }
main::before { content: ''; position: absolute; right: 0; z-index: -1; width: min(760px, 100%); height: 170px; margin-top: -24px;
  background: var(--contours) 100% 12% / 900px no-repeat; mask-image: radial-gradient(100% 100% at 100% 0, #000 35%, transparent); }
.head { display: flex; flex-wrap: wrap; align-items: flex-end; justify-content: space-between; gap: 12px; }
.head h1 { margin: 4px 0; }
.head p, .foot, .crumbs { color: var(--muted); overflow-wrap: anywhere; }
.head b { color: var(--ink); }
.crumbs, .foot { font-size: 14px; }
.crumbs span::before { content: '/'; margin: 0 8px 0 4px; }

.card { min-width: 0; padding: 20px; border: 1px solid var(--divider); border-radius: 14px; background: #fff; }
.empty { display: grid; justify-items: center; gap: 12px; padding: 48px 20px; text-align: center; overflow-wrap: anywhere; }
.button { display: inline-flex; align-items: center; justify-content: center; min-height: var(--control); padding: 0 16px;
  border: 1px solid var(--border); border-radius: 10px; background: #fff; color: var(--ink); font-weight: 600; text-decoration: none; cursor: pointer; }
.button:hover { background: var(--tint); }
.button.main { border-color: var(--primary); background: var(--primary); color: #fff; }
.button:disabled { opacity: 0.45; cursor: not-allowed; }
input[type=date], input[type=search], select { min-height: var(--control); padding: 0 12px; border: 1px solid var(--border); border-radius: 10px; background: #fff; font-weight: 500; }
input[type=checkbox], input[type=radio] { flex: none; width: 18px; height: 18px; margin: 0; }

.builder { display: grid; grid-template-columns: minmax(0, 1fr) 420px; align-items: start; gap: 20px; }
#choices { display: grid; gap: 24px; }
fieldset { position: relative; min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 12px; padding: 0; }
.all { position: absolute; right: -8px; bottom: 100%; margin-bottom: 4px; }
.all button { min-height: var(--control); padding: 0 8px; border: 0; border-radius: 10px; background: none; color: var(--primary); font-size: 14px; font-weight: 600; cursor: pointer; }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); gap: 8px; }
.tile, .chip, .check { display: flex; align-items: center; gap: 12px; min-height: var(--control); cursor: pointer; }
.tile { padding: 6px 12px; border: 1px solid var(--divider); border-radius: 10px; }
.tile b { margin-right: 4px; font-weight: 600; }
.tile small { display: inline-block; }
.tile code { display: block; color: var(--muted); font-size: 12px; overflow-wrap: anywhere; }
.chips { display: flex; flex-wrap: wrap; gap: 8px; }
.chip { gap: 8px; padding: 0 16px 0 12px; border: 1px solid var(--divider); border-radius: 99px; font-size: 14px; font-weight: 600; }
.tile:hover, .chip:hover { border-color: var(--border); }
:is(.tile, .chip):has(:checked) { border-color: var(--primary); background: var(--tint); }
.row { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 12px 20px; margin-top: 12px; }
.check { padding-left: 13px; font-weight: 600; }
.check small { display: block; }
.field { display: flex; align-items: center; gap: 8px; font-size: 14px; font-weight: 600; }
.dates { justify-content: flex-start; }
fieldset:not(:has([value=dates]:checked)) .dates { display: none; }

.dark { --focus: #fff; position: sticky; top: 20px; border: 0; background: var(--ink); color: #fff; font-size: 14px; }
.dark a { color: inherit; }
#status:not(:empty) { margin-top: 12px; color: var(--accentOnInk); font-weight: 600; }
#result:not(:empty) { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; margin-top: 12px; }
#url, pre { max-height: 208px; overflow: auto; padding: 12px; border-radius: 10px; background: #ffffff1a; }
#url { overflow-wrap: anywhere; }
.actions { display: flex; gap: 8px; font-size: 15px; }
.actions .button { flex: 1; }
.dark .button { border-color: #ffffff80; background: none; color: #fff; }
.dark .button:hover { background: #ffffff1a; }
.dark .button.main { border-color: #fff; background: #fff; color: var(--ink); }
details { border-top: 1px solid #ffffff33; }
details:last-child { margin-bottom: -12px; }
details .button { margin: 8px 0 12px; }
summary { display: flex; align-items: center; justify-content: space-between; min-height: 44px; font-weight: 600; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary::after { content: ''; width: 8px; height: 8px; margin-right: 4px; border: solid; border-width: 0 2px 2px 0; rotate: 45deg; }
[open] summary::after { rotate: 225deg; }
.busy :is(#result, #preview) { opacity: 0.6; transition: opacity 0.2s 0.3s; }

table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 8px 12px; text-align: left; }
th:first-child, td:first-child { padding-left: 20px; }
thead th { color: var(--muted); font-size: 13px; font-weight: 600; }
tbody tr { border-top: 1px solid var(--divider); }
#preview:empty { display: none; }
.preview { padding: 0; }
.preview h2 { padding: 20px 20px 4px; }
.preview th { color: var(--ink); vertical-align: top; }
.preview th small { display: block; }
.preview p { padding: 8px 20px; border-top: 1px solid var(--divider); color: var(--muted); font-size: 13px; }
.scroll { overflow-x: auto; white-space: nowrap; outline-offset: -2px; }

.credit { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 20px; }
.credit .card { display: grid; align-content: start; justify-items: start; gap: 12px; font-size: 14px; overflow-wrap: anywhere; }
.text { white-space: pre-line; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; }
dt { color: var(--muted); }
dd { font-weight: 600; }

.tools { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 12px; }
.tools form { display: flex; flex: 0 1 440px; gap: 8px; }
.tools input { flex: 1; min-width: 0; }
.server { display: flex; align-items: center; justify-content: space-between; gap: 12px; color: var(--muted); font-size: 14px; }
.server code { margin-left: 4px; color: var(--ink); font-weight: 600; overflow-wrap: anywhere; }
.list { overflow: hidden; padding: 0; }
.list tbody tr { position: relative; }
.list tbody tr:hover { background: var(--tint); }
.list a { color: var(--ink); font-size: 15px; font-weight: 700; text-decoration: none; overflow-wrap: anywhere; }
.list a::after { content: ''; position: absolute; inset: 0; }
.list i { display: block; color: var(--muted); font-weight: 500; line-height: 1.2; }
.day { white-space: nowrap; }

@media (max-width: 960px) {
  .builder { grid-template-columns: minmax(0, 1fr); }
  .dark { position: static; }
  .wide { display: none; }
}
@media (max-width: 640px) {
  body { --control: 44px; }
  main { gap: 16px; padding: 16px 16px 32px; }
  main::before { display: none; }
  h1 { font-size: 28px; }
  .bar { justify-content: space-between; gap: 8px; padding: 0 8px 0 12px; }
  .bar nav { gap: 4px; }
  .brand { font-size: 22px; }
  .card:not(.list, .preview, .empty) { padding: 16px; }
  .tools > * { flex: 1 1 100%; }
  .server code { display: block; margin: 0; }
  .dates .field { flex: 1; justify-content: space-between; white-space: nowrap; }
  input[type=date], input[type=search], select { font-size: 16px; }
  .list :is(th, td) { padding-right: 12px; padding-left: 0; }
  .list th:first-child { padding-left: 12px; }
}
`;

/** The brand's schema lets nothing into its colours, families and file names that CSS would read. */
export function styleSheet({ colors, fonts }: Brand, shell: ShellFiles): string {
  const variables = {
    ...colors,
    divider: '#dedcd2',
    border: '#7c8a92',
    control: '40px',
    ...fontStacks(fonts),
    contours: shell.contours ? `url(${shell.contours})` : 'none',
  };
  const declared = Object.entries(variables).map(([name, value]) => `--${name}: ${value};`);

  return [shell.fontRules, fontFaceRules(fonts), `:root { ${declared.join(' ')} }`, RULES].join(
    '\n',
  );
}
