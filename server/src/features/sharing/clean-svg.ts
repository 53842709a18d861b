import { escapeUTF8 as escape } from 'entities';
import { SaxesParser, type SaxesAttributeNS, type SaxesTagNS } from 'saxes';
import { HttpProblem, errorMessage } from '../../infra/errors';

const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';
const MAX_NESTING = 64;

/** What a still drawing needs. Scripts, links, animations and HTML are not among them. */
const ELEMENTS = new Set(
  `svg g defs symbol use title desc style path rect circle ellipse line polyline polygon text tspan
  image clipPath mask pattern marker linearGradient radialGradient stop`.split(/\s+/),
);

const EMBEDDED_PICTURE = /^data:image\/(png|jpeg|gif|webp|svg\+xml);base64,[\w+/=\s]*$/;

/** Each way in which CSS names an address. An escape could spell any of them. */
const OUTSIDE_CSS = /\\|@import|(image|image-set|src)\(|url\((?!["']?(#|data:))/i;

function refuse(cause: string): never {
  throw new HttpProblem(422, `svg: ${cause}`);
}

function checkCss(css: string, place: string): void {
  if (OUTSIDE_CSS.test(css)) refuse(`${place} must not name another file, or hold a backslash.`);
}

function writeAttribute({ uri, local, value }: SaxesAttributeNS, element: string): string {
  const isHref = local === 'href' && (uri === '' || uri === XLINK);

  // Editors' and chart libraries' own notes draw nothing.
  if (!isHref && (uri !== '' || /^(xmlns$|data-)/.test(local))) return '';
  if (/^on/i.test(local)) refuse('event handlers, such as onload, are not allowed.');

  if (!isHref) checkCss(value, `an attribute of <${element}>`);
  else if (!(element === 'image' ? EMBEDDED_PICTURE.test(value) : value.startsWith('#'))) {
    refuse(`the href of <${element}> must not name another file.`);
  }
  return ` ${uri === XLINK ? 'xlink:' : ''}${local}="${escape(value)}"`;
}

function writeTag({ uri, local, attributes }: SaxesTagNS, parents: readonly string[]): string {
  const isRoot = parents.length === 0;

  if (isRoot && (local !== 'svg' || uri !== SVG)) refuse(`it must begin <svg xmlns="${SVG}">.`);
  if (uri !== SVG || !ELEMENTS.has(local) || parents.at(-1) === 'style') {
    refuse(`the element <${local.slice(0, 40)}> is not allowed.`);
  }
  if (parents.length >= MAX_NESTING) refuse(`it is nested over ${MAX_NESTING} elements deep.`);

  const written = Object.values(attributes).map((attribute) => writeAttribute(attribute, local));
  return `<${local}${isRoot ? ` xmlns="${SVG}" xmlns:xlink="${XLINK}"` : ''}${written.join('')}>`;
}

/**
 * Writes a drawing anew from what was parsed, so that no browser can read it in another way.
 * Throws a 422 for one that could run or fetch anything.
 */
export function cleanSvg(markup: string): string {
  const parser = new SaxesParser({ xmlns: true });
  const parents: string[] = [];
  const parts: string[] = [];
  let css = '';

  const addText = (text: string): void => {
    // A comment may split a word, so a style sheet is judged whole.
    if (parents.at(-1) === 'style') css += text;
    if (parents.length > 0) parts.push(escape(text));
  };

  parser.on('error', (error) => refuse(`it is not well-formed XML: ${errorMessage(error)}`));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    parts.push(writeTag(tag, parents));
    parents.push(tag.local);
  });
  parser.on('closetag', () => parts.push(`</${parents.pop()}>`));
  parser.write(markup).close();

  checkCss(css, '<style>');
  return parts.join('');
}
