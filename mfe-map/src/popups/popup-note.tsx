import { chakra } from '@tern/shared/ui';

/** What a popup says in place of readings. */
export const PopupNote = chakra('p', { base: { py: 1, fontSize: '13px', color: 'muted' } });
