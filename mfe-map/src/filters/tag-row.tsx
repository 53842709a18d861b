import { useIsMobile } from '@tern/shared/runtime';
import { Flex, Span, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Slot } from '../screen/slots';
import { activeTags, lakeLabel, type ActiveTag } from './choices';
import { PathsSwitch } from './paths-switch';
import type { FilterDrawerState } from './use-filter-drawer';
import type { Filters } from './use-filters';

/** More than these would cover the lakes. The counter stands for the rest. */
const MOST_TAGS = { phone: 1, desktop: 6 };

const Pill = chakra('div', {
  base: {
    display: 'flex',
    alignItems: 'center',
    minW: 0,
    h: { base: 9, md: 8 },
    bg: 'tint',
    color: 'primary',
    border: '1px solid',
    borderColor: 'primary/35',
    borderRadius: 'full',
  },
});

/** On a phone it is taller than its pill, for a finger. */
const PillButton = chakra(
  'button',
  {
    base: {
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'center',
      gap: 1.5,
      minW: { base: 10, md: 8 },
      h: { base: 'touch', md: 8 },
      px: { base: 2.5, md: 3 },
      borderRadius: 'full',
      fontSize: '13px',
      fontWeight: 600,
      cursor: 'pointer',
      _hover: { color: 'ink' },
      '& > svg': { flexShrink: 0 },
    },
  },
  { defaultProps: { type: 'button' } },
);

function Tag({ tag, onRemove }: { tag: ActiveTag; onRemove: () => void }): ReactElement {
  return (
    <Pill>
      <PillButton aria-label={`Remove ${tag.label} filter`} onClick={onRemove}>
        <Span truncate maxW="200px">
          {tag.label}
        </Span>
        <X size={14} />
      </PillButton>
      {tag.hasPathsSwitch && (
        <Flex h={5} alignItems="center" borderLeft="1px solid" borderColor="primary/35">
          <PathsSwitch />
        </Flex>
      )}
    </Pill>
  );
}

export interface TagRowProps {
  filters: Filters;
  drawer: FilterDrawerState;
}

export function TagRow({ filters, drawer }: TagRowProps): ReactElement {
  const isMobile = useIsMobile();
  const { choices, context } = filters;
  const tags = activeTags(context.definitions, choices);
  const listed = tags.slice(0, isMobile ? MOST_TAGS.phone : MOST_TAGS.desktop);
  const moreCount = tags.length - listed.length;

  const remove = ({ removal }: ActiveTag): void => {
    drawer.button.current?.focus();
    filters.apply(removal);
  };

  const pills = (
    <>
      {listed.map((tag) => (
        <Tag key={tag.id} tag={tag} onRemove={() => remove(tag)} />
      ))}
      {moreCount > 0 && (
        <Pill flexShrink={0}>
          <PillButton aria-label={`+${moreCount} more: show all filters`} onClick={drawer.open}>
            +{moreCount}
          </PillButton>
        </Pill>
      )}
      {choices.lake === 'all' && (!isMobile || tags.length === 0) && (
        <Pill>
          <PillButton onClick={drawer.open}>{lakeLabel('all')}</PillButton>
        </Pill>
      )}
    </>
  );

  if (!isMobile && drawer.isOpen && tags.length > 1) return <Slot name="tags">{pills}</Slot>;

  // A phone's tag and counter stay together, and go under the button if they do not fit beside it.
  return isMobile ? (
    <Flex gap={1} maxW="full">
      {pills}
    </Flex>
  ) : (
    pills
  );
}
