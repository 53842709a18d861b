import { links, withQuery } from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { Box, Flex, Link, Text, chakra } from '@tern/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Location } from './row-parts';
import type { Row } from './rows';

export interface PlatformListProps {
  rows: readonly Row[];
  /** The address's page, which the detail page leads back to. */
  page: string | null;
}

/** For a screen too narrow for the table. Each entry leads to its detail page. */
export function PlatformList({ rows, page }: PlatformListProps): ReactElement {
  return (
    <chakra.ul aria-label="My Platforms" layerStyle="card" overflow="hidden">
      {rows.map((row) => (
        <chakra.li key={row.obs_dataset_id} _notFirst={{ borderTop: 'divider' }}>
          <Link
            to={withQuery(links.myPlatforms(), { page, id: row.obs_dataset_id })}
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
                {row.org_platform_id}
              </Text>
              <Text fontWeight={700} fontSize="16px">
                {row.platform_name}
              </Text>
              <Flex alignItems="center" columnGap={3} flexWrap="wrap" textStyle="small">
                <StatusBadge status={row.status} />
                <Location row={row} />
              </Flex>
            </Box>
            <ChevronRight size={18} />
          </Link>
        </chakra.li>
      ))}
    </chakra.ul>
  );
}
