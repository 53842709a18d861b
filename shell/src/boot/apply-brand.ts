import type { Brand } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';

function addFonts({ fonts }: Brand): void {
  for (const { family, file, weight, style } of fonts.faces) {
    document.fonts.add(
      new FontFace(family, `url(${links.brandFile(file)})`, { weight, style, display: 'swap' }),
    );
  }
}

/** The parts of a brand that lie outside React, where the HTML came without them. */
export function applyBrand(brand: Brand): void {
  // The server declares the fonts with its first paint.
  if (!document.getElementById('first-paint')) addFonts(brand);

  document.title ||= brand.title;

  if (!document.querySelector('link[rel=icon]')) {
    const icon = { rel: 'icon', href: links.brandFile(brand.icons.favicon) };

    document.head.append(Object.assign(document.createElement('link'), icon));
  }
}
