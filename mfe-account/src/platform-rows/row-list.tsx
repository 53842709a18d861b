import { StatusBadge } from '@tern/shared/platform';
import { Box, Flex, Link, Text, chakra } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Location, type RowFacts } from './row-facts';

interface Entry {
  /** Its detail page. */
  to: string;
  name: string;
  facts: RowFacts;
}

function RowLink({ to, name, facts }: Entry): ReactElement {
  return (
    <chakra.li _notFirst={{ borderTop: 'divider' }}>
      <Link
        to={to}
        variant="plain"
        display="flex"
        alignItems="center"
        gap={3}
        px={4}
        py={3}
        outlineOffset="-2px"
        _hover={{ bg: 'tint' }}
      >
        <Box flex={1} minW={0} overflowWrap="anywhere">
          <Text textStyle="eyebrow" color="muted">
            {facts.id}
          </Text>
          <Text fontWeight={700} fontSize="16px">
            {name}
          </Text>
          <Flex alignItems="center" columnGap={3} flexWrap="wrap" textStyle="small">
            <StatusBadge status={facts.status} />
            <Location water={facts.water} />
          </Flex>
        </Box>
        <ChevronRight size={18} />
      </Link>
    </chakra.li>
  );
}

/** The rows, for a screen too narrow for the table. */
export function RowList({
  label,
  entries,
}: {
  label: string;
  entries: readonly Entry[];
}): ReactElement {
  return (
    <chakra.ul aria-label={label} layerStyle="card" overflow="hidden">
      {entries.map((entry) => (
        <RowLink key={entry.to} {...entry} />
      ))}
    </chakra.ul>
  );
}
