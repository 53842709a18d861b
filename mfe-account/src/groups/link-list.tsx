import { Box, Link, Text, chakra } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface LinkRow {
  to: string;
  title: string;
  detail: string;
  aside?: ReactNode;
}

export function LinkList({ rows }: { rows: readonly LinkRow[] }): ReactElement {
  return (
    <chakra.ul layerStyle="card" overflow="hidden">
      {rows.map(({ to, title, detail, aside }) => (
        <chakra.li key={to} borderTop="divider" _first={{ borderTop: 'none' }}>
          <Link
            to={to}
            variant="plain"
            display="flex"
            alignItems="center"
            gap={4}
            px={5}
            py={3}
            textStyle="small"
            outlineOffset="-3px"
            _hover={{ bg: 'tint' }}
          >
            <Box flex={1} minW={0} overflowWrap="anywhere">
              <Text textStyle="body" fontWeight={700}>
                {title}
              </Text>
              <Text textStyle="caption" color="muted">
                {detail}
              </Text>
            </Box>
            {aside}
            <ChevronRight size={16} />
          </Link>
        </chakra.li>
      ))}
    </chakra.ul>
  );
}
