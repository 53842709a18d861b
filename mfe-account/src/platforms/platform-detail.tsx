import { links, withQuery } from '@tern/shared/domain';
import { Facts, StatusBadge } from '@tern/shared/platform';
import { RouterLink, offerFocus } from '@tern/shared/runtime';
import { Box, Button, Link, Stack, chakra } from '@tern/shared/ui';
import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { DateCreated, Location, Owner, actionsOf } from './row-parts';
import type { Row } from './rows';

export function PlatformDetail({ row, page }: { row: Row; page: string | null }): ReactElement {
  const card = useRef<HTMLDivElement>(null);

  // The link that led here is gone, and the list may have been scrolled.
  useEffect(() => {
    scrollTo(0, 0);
    offerFocus(card.current);
  }, []);

  return (
    <>
      <Link
        to={withQuery(links.myPlatforms(), { page })}
        display="flex"
        alignItems="center"
        alignSelf="start"
        h="touch"
        my={-3}
      >
        <ChevronLeft size={18} /> All my platforms
      </Link>

      <Stack
        ref={card}
        as="section"
        aria-label={row.platform_name}
        tabIndex={-1}
        layerStyle="card"
        gap={4}
        p={4}
        outline="none"
      >
        <Box overflowWrap="anywhere">
          <chakra.h2 textStyle="section">{row.platform_name}</chakra.h2>
          <Owner row={row} />
        </Box>
        <Facts
          facts={{
            ID: row.org_platform_id,
            Location: <Location row={row} />,
            'Date Created': <DateCreated row={row} />,
            Status: <StatusBadge status={row.status} />,
          }}
        />
        <Stack gap={2}>
          {actionsOf(row).map(({ label, to, Icon }) => (
            <Button key={label} asChild>
              <RouterLink to={to}>
                <Icon size={16} /> {label}
              </RouterLink>
            </Button>
          ))}
        </Stack>
      </Stack>
    </>
  );
}
