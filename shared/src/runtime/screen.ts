import { useSyncExternalStore } from 'react';

const MOBILE = '(max-width: 767px)';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(MOBILE);

  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** True at 767 px or less: the same as the theme's `mdDown`. */
export function useIsMobile(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(MOBILE).matches);
}
