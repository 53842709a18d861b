import { Button, Flex, Text } from '@tern/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PageOf } from './paging';
import type { QueryChange } from './use-address-state';

interface PagerProps {
  page: PageOf<unknown>;
  onChange: (change: QueryChange) => void;
}

function turnTo(number: number): QueryChange {
  return { page: number === 1 ? null : String(number) };
}

/** Stands under a list, so a turn of the page goes back to the top. */
export function Pager({ page: { number, count }, onChange }: PagerProps): ReactElement {
  const turn = (to: number): void => {
    onChange(turnTo(to));
    scrollTo(0, 0);
  };

  return (
    <Flex as="nav" aria-label="Pages" alignItems="center" justifyContent="center" gap={4} mt={2}>
      <Button pl={2.5} disabled={number === 1} onClick={() => turn(number - 1)}>
        <ChevronLeft size={16} /> Previous
      </Button>
      <Text textStyle="small" color="muted" aria-live="polite">
        Page {number} of {count}
      </Text>
      <Button pr={2.5} disabled={number === count} onClick={() => turn(number + 1)}>
        Next <ChevronRight size={16} />
      </Button>
    </Flex>
  );
}

/** '1–10 of 162', and two arrows. */
export function CompactPager({ page, onChange }: PagerProps): ReactElement {
  const { number, count, first, total, items } = page;
  const arrow = { variant: 'ghost', shape: 'icon', boxSize: 8 } as const;

  return (
    <Flex as="nav" aria-label="Pages" alignItems="center" mr={-1.5}>
      <Text textStyle="small" color="muted" mr={1} aria-live="polite">
        {first}–{first + items.length - 1} of {total}
      </Text>
      <Button
        {...arrow}
        aria-label="Previous"
        disabled={number === 1}
        onClick={() => onChange(turnTo(number - 1))}
      >
        <ChevronLeft size={18} />
      </Button>
      <Button
        {...arrow}
        aria-label="Next"
        disabled={number === count}
        onClick={() => onChange(turnTo(number + 1))}
      >
        <ChevronRight size={18} />
      </Button>
    </Flex>
  );
}
