import type { Brand } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import type { Embedded } from './page';

interface Face {
  family: string;
  weight: string;
  url: string;
}

/** Undefined when the file cannot be had: a picture does without its logo or its font. */
async function toDataUrl(url: string): Promise<string | undefined> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) return undefined;

  const reader = new FileReader();

  reader.readAsDataURL(await response.blob());
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return typeof reader.result === 'string' ? reader.result : undefined;
}

/** The upright faces that the shell's own style sheets declare. */
function builtInFaces(): Face[] {
  // Reading the rules of another origin's sheet would throw.
  const sheets = [...document.styleSheets].filter(
    ({ href }) => href?.startsWith(location.origin) ?? true,
  );

  return sheets.flatMap(({ href, cssRules }) =>
    [...cssRules].flatMap((rule) => {
      if (!(rule instanceof CSSFontFaceRule)) return [];

      const read = (name: string): string => rule.style.getPropertyValue(name).replaceAll('"', '');
      const path = /url\((.+?)\)/.exec(read('src'))?.[1];
      if (!path || read('font-style') === 'italic') return [];

      const url = new URL(path, href ?? location.href).href;
      return [{ family: read('font-family'), weight: read('font-weight'), url }];
    }),
  );
}

export async function fetchEmbedded({ fonts, icons }: Brand): Promise<Embedded> {
  const own = fonts.faces
    .filter(({ style }) => style === 'normal')
    .map((face) => ({ ...face, url: links.brandFile(face.file) }));
  const rules = [...builtInFaces(), ...own]
    .filter(({ family }) => family === fonts.body || family === fonts.heading)
    .map(async ({ family, weight, url }) => {
      const data = await toDataUrl(url);

      return data
        ? `@font-face{font-family:"${family}";font-weight:${weight};src:url(${data})}`
        : '';
    });

  return {
    logoUrl: await toDataUrl(links.brandFile(icons.logo)),
    fontCss: (await Promise.all(rules)).join(''),
  };
}
