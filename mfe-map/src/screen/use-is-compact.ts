import { useIsMobile, useMediaQuery } from '@tern/shared/runtime';

const SHORT = '(max-height: 480px)';

/** For the styles of a phone held sideways. */
export const WHEN_SHORT = `@media ${SHORT}` as const;

/** A phone, upright or sideways. It has no room to keep legends and panels open. */
export function useIsCompact(): boolean {
  const isShort = useMediaQuery(SHORT);

  return useIsMobile() || isShort;
}
