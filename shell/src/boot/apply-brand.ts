import type { Brand } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';

/** The parts of a brand that lie outside React: its fonts, and what unfilled HTML lacks. */
export function applyBrand(brand: Brand): void {
  for (const { family, file, weight, style } of brand.fonts.faces) {
    document.fonts.add(
      new FontFace(family, `url(${links.brandFile(file)})`, { weight, style, display: 'swap' }),
    );
  }

  document.title ||= brand.title;

  if (!document.querySelector('link[rel=icon]')) {
    const icon = { rel: 'icon', href: links.brandFile(brand.icons.favicon) };

    document.head.append(Object.assign(document.createElement('link'), icon));
  }
}
