import { useEffect, useState } from 'react';
import { notify } from './toast';

const COPIED_MS = 3000;

/** A page that is not on HTTPS has no clipboard. The element that shows the text is then selected. */
async function write(text: string, shown: HTMLElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (shown instanceof HTMLInputElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);

    notify.error('The browser refused to copy. The text is selected, so copy it yourself.');
    return false;
  }
}

export interface Copier {
  /** For the element that shows the text. */
  show: (element: HTMLElement | null) => void;
  copy: () => void;
  /** It stays true for three seconds. */
  isCopied: boolean;
}

export function useCopy(text: string): Copier {
  const [shown, show] = useState<HTMLElement | null>(null);
  const [copies, setCopies] = useState(0);

  useEffect(() => {
    if (copies === 0) return;

    const timer = setTimeout(() => setCopies(0), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copies]);

  const copy = async (): Promise<void> => {
    if (await write(text, shown)) setCopies((count) => count + 1);
  };

  return { show, copy: () => void copy(), isCopied: copies > 0 };
}
