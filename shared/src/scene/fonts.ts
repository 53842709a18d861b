import type { Brand } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';

/** For `font-family`. The shell declares a fallback of the same measures for each built-in font. */
export function fontStacks({ heading, body }: Brand['fonts']): { heading: string; body: string } {
  return {
    heading: `"${heading}", "${heading} Fallback", Georgia, serif`,
    body: `"${body}", "${body} Fallback", system-ui, sans-serif`,
  };
}

/** Declares a brand's own fonts. Its schema lets nothing into their names that CSS would read. */
export function fontFaceRules({ faces }: Brand['fonts']): string {
  return faces
    .map(
      ({ family, file, weight, style }) =>
        `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};font-display:swap;src:url("${links.brandFile(file)}")}`,
    )
    .join('');
}
