import { useCallback, useSyncExternalStore } from 'react';

export function useMediaQuery(media: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const query = matchMedia(media);

      query.addEventListener('change', onChange);
      return () => query.removeEventListener('change', onChange);
    },
    [media],
  );

  return useSyncExternalStore(subscribe, () => matchMedia(media).matches);
}

/** True at 767 px or less: the same as the theme's `mdDown`. */
export function useIsMobile(): boolean {
  return useMediaQuery('(max-width: 767px)');
}
