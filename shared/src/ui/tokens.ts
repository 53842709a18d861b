import type { Brand } from '@tern/shared/contract';
import { FIXED_COLORS, fontStacks } from '@tern/shared/scene';

export { FIXED_COLORS };

const STEPS = [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16];
const SCALE = Object.fromEntries(STEPS.map((step) => [step, `${step * 4}px`]));

export function themeTokens(
  brand: Pick<Brand, 'colors' | 'fonts' | 'map'>,
): Record<string, Record<string, string | number>> {
  const markers = Object.entries(brand.map.markerColors).map(
    ([status, color]) => [`marker-${status}`, color] as const,
  );

  return {
    colors: { ...FIXED_COLORS, ...brand.colors, ...Object.fromEntries(markers) },
    fonts: fontStacks(brand.fonts),
    spacing: SCALE,
    sizes: {
      ...SCALE,
      full: '100%',
      topBar: '56px',
      sideMenu: '145px',
      drawer: '400px',
      control: '40px',
      touch: '44px',
    },
    radii: { control: '10px', card: '14px', sheet: '20px', full: '9999px' },
    borders: {
      divider: `1px solid ${FIXED_COLORS.divider}`,
      control: `1px solid ${FIXED_COLORS.border}`,
    },
    shadows: { floating: '0 1px 2px #10283A24, 0 6px 20px #10283A1A' },
    zIndex: { raised: 10, sheet: 20, topBar: 30, dropdown: 40, modal: 50, tooltip: 60 },
  };
}

const heading = (sizePx: number): object => ({
  fontFamily: 'heading',
  fontWeight: 600,
  fontSize: `${sizePx}px`,
  lineHeight: 1.15,
});
const reading = (sizePx: number): object => ({
  fontWeight: 700,
  fontSize: `${sizePx}px`,
  lineHeight: 1.15,
});

export const TEXT_STYLES = {
  pageTitle: { ...heading(36), fontSize: { base: '28px', md: '36px' } },
  title: heading(28),
  section: heading(24),
  cardTitle: heading(20),
  lake: { fontFamily: 'heading', fontStyle: 'italic', fontWeight: 500 },
  readingLarge: reading(28),
  reading: reading(20),
  readingSmall: reading(16),
  body: { fontSize: '15px' },
  small: { fontSize: '14px' },
  label: { fontSize: '14px', fontWeight: 600 },
  caption: { fontSize: '13px' },
  fine: { fontSize: '12px' },
  eyebrow: {
    fontSize: '12px',
    fontWeight: 700,
    letterSpacing: '0.06em',
    textTransform: 'uppercase',
  },
};

export const LAYER_STYLES = {
  card: { bg: 'card', border: 'divider', borderRadius: 'card' },
  tile: { bg: 'card', border: 'divider', borderRadius: 'control' },
  floating: { bg: 'card', borderRadius: 'card', boxShadow: 'floating' },
};
