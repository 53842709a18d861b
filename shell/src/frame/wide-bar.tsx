import { Box, Dropdown, Flex, Link, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from './logo';
import { MenuLinks } from './menu-links';
import { CONSOLE_ENTRIES, MAP_ENTRY, SIDE_ENTRIES, useAboutEntries } from './menus';
import { SearchForm } from './search-form';

const ITEM = { px: { base: 2, lg: 3.5 }, fontSize: '15px', fontWeight: 600 };

function Tab({ isCurrent, children }: { isCurrent: boolean; children: ReactNode }): ReactElement {
  const underline = {
    content: '""',
    position: 'absolute',
    insetX: ITEM.px,
    bottom: 0,
    h: '3px',
    bg: 'accentOnInk',
  } as const;

  return (
    <Flex
      position="relative"
      alignItems="center"
      h="topBar"
      _after={isCurrent ? underline : undefined}
    >
      {children}
    </Flex>
  );
}

/** The top bar's navigation from 768 px up. */
export function WideBar({ currentKey }: { currentKey: string }): ReactElement {
  const about = useAboutEntries();
  const isOnMap = currentKey === MAP_ENTRY.key;

  return (
    <>
      <Logo />

      <chakra.nav aria-label="Main" display="flex" ml={{ lg: 4 }}>
        <Tab isCurrent={isOnMap}>
          <Link
            to={MAP_ENTRY.to}
            variant="plain"
            aria-current={isOnMap ? 'page' : undefined}
            {...ITEM}
            py={2}
            borderRadius="control"
            _hover={{ bg: 'card/10' }}
          >
            {MAP_ENTRY.label}
          </Link>
        </Tab>
        <Tab isCurrent={SIDE_ENTRIES.some(({ key }) => key === currentKey)}>
          <Dropdown label="Console" variant="ghost" {...ITEM}>
            <MenuLinks entries={CONSOLE_ENTRIES} currentKey={currentKey} />
          </Dropdown>
        </Tab>
        <Tab isCurrent={about.some(({ key }) => key === currentKey)}>
          <Dropdown label="About" variant="ghost" {...ITEM}>
            <MenuLinks entries={about} currentKey={currentKey} />
          </Dropdown>
        </Tab>
      </chakra.nav>

      <Box flex="0 1 300px" minW={0} ml="auto" mr={1}>
        <SearchForm isOnInk />
      </Box>
    </>
  );
}
