import { chakra } from '@tern/shared/ui';

/** Keeps a section to the page's measure. */
export const Section = chakra('section', {
  base: { w: 'full', maxW: '1200px', mx: 'auto', px: { base: 4, md: 8, xl: 12 } },
});

export const SectionTitle = chakra('h2', {
  base: { textStyle: 'pageTitle', textWrap: 'balance' },
});

export const Lead = chakra('p', {
  base: {
    maxW: '34em',
    color: 'muted',
    fontSize: { base: '16px', md: '17px' },
    lineHeight: 1.55,
    textWrap: 'pretty',
  },
});
