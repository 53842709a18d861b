import { StatusBadge } from '@tern/shared/platform';
import { offerFocus } from '@tern/shared/runtime';
import { Flex, Link, Stack, chakra } from '@tern/shared/ui';
import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Location, RowDate, type RowFacts } from './row-facts';

export interface RowDetailProps {
  name: string;
  back: { to: string; label: string };
  heading: ReactNode;
  facts: RowFacts;
  dateLabel: string;
  /** The row's actions. */
  children: ReactNode;
}

/** One row as a page of its own, with the way back to its list. */
export function RowDetail(props: RowDetailProps): ReactElement {
  const { name, back, heading, facts, dateLabel, children } = props;
  const card = useRef<HTMLDivElement>(null);

  const terms = {
    ID: facts.id,
    Location: <Location water={facts.water} />,
    [dateLabel]: <RowDate isoDate={facts.isoDate} />,
    Status: <StatusBadge status={facts.status} />,
  };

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
        {heading}
        <dl>
          {Object.entries(terms).map(([term, value]) => (
            <Flex key={term} justifyContent="space-between" gap={4} py={3} borderTop="divider">
              <chakra.dt color="muted">{term}</chakra.dt>
              <Flex as="dd" fontWeight={600} overflowWrap="anywhere">
                {value}
              </Flex>
            </Flex>
          ))}
        </dl>
        {children}
      </Stack>
    </>
  );
}
