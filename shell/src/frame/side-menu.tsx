import { Box, Link, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import contours from './contours.svg';
import { BetaMark } from './menu-links';
import type { MenuEntry } from './menus';

export function SideMenu({
  entries,
  currentKey,
  children,
}: {
  entries: readonly MenuEntry[];
  currentKey: string;
  /** What stands under the entries. */
  children?: ReactNode;
}): ReactElement {
  return (
    <chakra.nav
      aria-label="Section"
      position="relative"
      flexShrink={0}
      w="sideMenu"
      borderRight="divider"
    >
      <Box
        position="fixed"
        bottom={0}
        left={0}
        w="144px"
        h="min(420px, 45vh)"
        bg={`url(${contours}) 28% 100% / 760px no-repeat`}
        maskImage="linear-gradient(transparent, black 60%)"
      />

      <Box position="sticky" top="var(--header-height)" pt={6}>
        {entries.map(({ key, label, to, icon: Icon, isBeta }) => (
          <Link
            key={key}
            to={to}
            variant="plain"
            aria-current={key === currentKey ? 'page' : undefined}
            display="flex"
            alignItems="center"
            gap={2.5}
            minH={12}
            py={2.5}
            pl="18px"
            color="muted"
            textStyle="label"
            lineHeight={1.25}
            borderBlock="1px solid transparent"
            outlineOffset="-3px"
            _hover={{ color: 'ink' }}
            _currentPage={{
              bg: 'card',
              color: 'ink',
              fontWeight: 700,
              borderColor: 'divider',
              boxShadow: 'inset 4px 0 var(--tern-colors-accent)',
            }}
          >
            <Icon size={20} style={{ flexShrink: 0 }} />
            <Stack gap={0.5}>
              {label} {isBeta && <BetaMark />}
            </Stack>
          </Link>
        ))}
        {children}
      </Box>
    </chakra.nav>
  );
}
