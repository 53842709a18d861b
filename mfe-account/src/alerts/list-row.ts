import { chakra } from '@tern/shared/ui';

export const ListRow = chakra('li', {
  base: { px: { base: 4, md: 5 }, py: 4, _notFirst: { borderTop: 'divider' } },
});
