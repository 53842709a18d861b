import { offerFocus } from '@tern/shared/runtime';
import { Link, Stack } from '@tern/shared/ui';
import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

export interface RowDetailProps {
  name: string;
  back: { to: string; label: string };
  children: ReactNode;
}

/** One row as a page of its own, with the way back to its list. */
export function RowDetail({ name, back, children }: RowDetailProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);

  // The link that led here is gone, and the list may have been scrolled.
  useEffect(() => {
    scrollTo(0, 0);
    offerFocus(card.current);
  }, []);

  return (
    <>
      <Link to={back.to} display="flex" alignItems="center" alignSelf="start" h="touch" my={-3}>
        <ChevronLeft size={18} /> {back.label}
      </Link>

      <Stack
        ref={card}
        as="section"
        aria-label={name}
        tabIndex={-1}
        layerStyle="card"
        gap={4}
        p={4}
        outline="none"
      >
        {children}
      </Stack>
    </>
  );
}
