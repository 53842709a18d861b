import type { RouteRule } from '@tern/shared/domain';
import { useIsMobile, useLocation, useNavigationType, useSite } from '@tern/shared/runtime';
import { Box, Flex, Stack, chakra } from '@tern/shared/ui';
import {
  useEffect,
  useEffectEvent,
  useRef,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { AdSlot } from '../integrations/ad-slot';
import { useAnalytics } from '../integrations/use-analytics';
import { DemoBanner, OfflineNotice, SessionEndedNotice, UpgradeNotice } from './banners';
import contours from './contours.svg';
import { SIDE_ENTRIES, useProfileEntries } from './menus';
import { SideMenu } from './side-menu';
import { SupportTab } from './support-tab';
import { TopBar } from './top-bar';

/** A link to another page starts at its top, for the eye and for the keyboard, as a page load would. */
function useFreshStart(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const navigationType: string = useNavigationType();

  const start = useEffectEvent(() => {
    if (navigationType !== 'PUSH') return;

    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  });
  useEffect(() => start(), [pathname]);

  return main;
}

/** Content that is still to come would push the banner down. */
const AFTER_CONTENT = { 'main:has([data-loading]) > &': { visibility: 'hidden' } } as const;

function SkipLink(): ReactElement {
  return (
    <chakra.a
      href="#content"
      layerStyle="floating"
      position="absolute"
      top={2}
      left={2}
      zIndex="dropdown"
      px={4}
      py={2}
      transform="translateY(-80px)"
      _focus={{ transform: 'none' }}
    >
      Skip to content
    </chakra.a>
  );
}

function Contours(): ReactElement {
  return (
    <Box
      position="absolute"
      top={0}
      right={0}
      zIndex={-1}
      w="min(760px, 100%)"
      h="150px"
      bg={`url(${contours}) 100% 12% / 900px no-repeat`}
      maskImage="radial-gradient(100% 100% at 100% 0, black 35%, transparent)"
    />
  );
}

/** What stands around every page. A page that fills the window places itself absolutely in `main`. */
export function Frame({
  rule,
  children,
}: {
  rule: RouteRule | undefined;
  children: ReactNode;
}): ReactElement {
  const { layout = 'full', padded = true, menuKey = 'landing' } = rule ?? {};
  const isMobile = useIsMobile();
  const hasSideMenu = layout !== 'full' && !isMobile;
  const headerHeight = useSite().mode === 'demo' ? '84px' : '56px';
  const profileEntries = useProfileEntries();
  const main = useFreshStart();
  const hasAds = layout === 'console' && menuKey !== 'support';

  useAnalytics();
  return (
    <Stack minH="100dvh" css={{ '--header-height': headerHeight }}>
      <chakra.header position="sticky" top={0} zIndex="topBar">
        <SkipLink />
        <TopBar currentKey={menuKey} />
        <DemoBanner />
        <OfflineNotice />
        <UpgradeNotice />
        <SessionEndedNotice />
      </chakra.header>

      <Flex flex={1}>
        {hasSideMenu && (
          <SideMenu
            entries={layout === 'profile' ? profileEntries : SIDE_ENTRIES}
            currentKey={menuKey}
          >
            {hasAds && <AdSlot name="side" px={3} py={6} />}
          </SideMenu>
        )}
        <chakra.main
          ref={main}
          id="content"
          tabIndex={-1}
          position="relative"
          flex={1}
          minW={0}
          p={padded && !isMobile ? '30px' : 0}
          outline="none"
        >
          {hasSideMenu && <Contours />}
          {children}
          {hasAds && <AdSlot name="banner" px={4} py={4} css={AFTER_CONTENT} />}
        </chakra.main>
      </Flex>

      {menuKey !== 'support' && <SupportTab isOverMap={rule?.remote === 'mfe-map'} />}
    </Stack>
  );
}
