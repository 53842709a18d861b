import { links } from '@tern/shared/domain';
import { RouterLink, useBrand, useIsMobile, useLocation } from '@tern/shared/runtime';
import { LANDING_SHEET_PX } from '@tern/shared/scene';
import { Button, Flex, Stack, Text, chakra } from '@tern/shared/ui';
import { ShieldCheck, Heart, List, Sailboat, ChartLine, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Panel } from '../screen/panel';

const USES: [LucideIcon, string, string][] = [
  [Sailboat, 'Before you go out', 'Wind, waves and water temperature, each with its age.'],
  [ChartLine, 'For research', 'Every reading is charted, and open through the API.'],
  [
    ShieldCheck,
    'Checked as it arrives',
    'Doubtful readings are flagged, and gaps are shown as gaps.',
  ],
];

function Uses(): ReactElement {
  return (
    <chakra.ul display="grid" gap={4} py={5} borderY="divider">
      {USES.map(([Icon, title, text]) => (
        <chakra.li key={title} display="flex" gap={3}>
          <Flex
            boxSize={10}
            flexShrink={0}
            alignItems="center"
            justifyContent="center"
            bg="tint"
            color="primary"
            borderRadius="full"
          >
            <Icon size={18} />
          </Flex>
          <div>
            <Text fontWeight={700}>{title}</Text>
            <Text textStyle="small" color="muted">
              {text}
            </Text>
          </div>
        </chakra.li>
      ))}
    </chakra.ul>
  );
}

/** The appeal for support that stands over the map at /landing. */
export function LandingPanel(): ReactElement {
  const { name, slug } = useBrand();
  const isMobile = useIsMobile();
  const { search } = useLocation();

  return (
    <Panel
      aria-label="Welcome"
      h={{ base: `${LANDING_SHEET_PX}px`, md: 'full' }}
      maxH="full"
      overflowY="auto"
    >
      <Stack gap={{ base: 3, md: 5 }} my="auto" p={{ base: 5, md: 8 }}>
        <chakra.h2 textStyle={isMobile ? 'section' : 'pageTitle'}>
          Help keep the lakes in view
        </chakra.h2>

        <Text color="muted">
          {name} is free for everyone, and run by a non-profit. Donations keep the readings coming.
        </Text>

        {!isMobile && <Uses />}

        <Flex gap={2} flexWrap="wrap">
          <Button asChild variant="accent" flex={1}>
            <RouterLink to={links.support(slug)}>
              <Heart size={16} /> Support
            </RouterLink>
          </Button>
          <Button asChild flex={1}>
            <RouterLink to={links.map() + search}>Close</RouterLink>
          </Button>
          {isMobile && (
            <Button asChild w="full">
              <RouterLink to={links.console()}>
                <List size={16} /> View Platform List
              </RouterLink>
            </Button>
          )}
        </Flex>
      </Stack>
    </Panel>
  );
}
