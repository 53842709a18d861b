import { useEffect, useEffectEvent } from 'react';

/** Escape anywhere in the page's content. In the top bar's menus and dialogs it is theirs. */
export function useEscape(onEscape: () => void): void {
  const handle = useEffectEvent(({ key, target, defaultPrevented }: KeyboardEvent) => {
    const isOurs =
      target === document.body || (target instanceof Element && target.closest('main'));

    if (key === 'Escape' && isOurs && !defaultPrevented) onEscape();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);

    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
