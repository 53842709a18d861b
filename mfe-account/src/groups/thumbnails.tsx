import { chakra } from '@tern/shared/ui';

export const Thumbnails = chakra('ul', {
  base: {
    display: 'grid',
    gap: 2,
    gridTemplateColumns: {
      base: 'repeat(3, minmax(0, 1fr))',
      md: 'repeat(auto-fill, minmax(130px, 1fr))',
    },
  },
});

export const Thumbnail = chakra('img', {
  base: { w: 'full', aspectRatio: 1, objectFit: 'cover', bg: 'well', borderRadius: 'control' },
});
