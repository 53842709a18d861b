import { Box, Flex, Link, Text, chakra } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface RowLinkProps {
  to: string;
  id: string;
  name: string;
  /** The line beneath the name. */
  children: ReactNode;
}

/** An entry of a list, for a screen too narrow for the table. It leads to its detail page. */
export function RowLink({ to, id, name, children }: RowLinkProps): ReactElement {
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
            {id}
          </Text>
          <Text fontWeight={700} fontSize="16px">
            {name}
          </Text>
          <Flex alignItems="center" columnGap={3} flexWrap="wrap" textStyle="small">
            {children}
          </Flex>
        </Box>
        <ChevronRight size={18} />
      </Link>
    </chakra.li>
  );
}
