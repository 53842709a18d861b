import { useAddressState } from '@tern/shared/page';
import { useNavigationType } from '@tern/shared/runtime';
import { useState } from 'react';

/** The address's `search`. A field needs its text at once, and the address follows a moment later. */
export function useSearchText(): [string, (text: string) => void] {
  const [query, change] = useAddressState();
  const asked = query.get('search') ?? '';
  const isOwnChange = String(useNavigationType()) === 'REPLACE';
  const [draft, setDraft] = useState({ text: asked, over: asked });

  if (draft.over !== asked) setDraft({ text: isOwnChange ? draft.text : asked, over: asked });

  return [
    draft.text,
    (text) => {
      setDraft({ text, over: asked });
      change({ search: text || null });
    },
  ];
}
