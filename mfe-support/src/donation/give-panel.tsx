import { useBrand, useSite } from '@tern/shared/runtime';
import { Box, Link, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Perches } from '../art/perches';
import { HowToReach } from '../contact';

/** A payment form needs its own cookies, and windows for wallets. It may not redirect this page. */
const SANDBOX =
  'allow-scripts allow-forms allow-same-origin allow-popups allow-popups-to-escape-sandbox';

function DonationWidget({ url }: { url: string }): ReactElement {
  const { name } = useBrand();

  return (
    <Stack layerStyle="card" overflow="hidden">
      <chakra.iframe
        title={`Donate to ${name}`}
        src={url}
        sandbox={SANDBOX}
        allow="payment"
        referrerPolicy="origin"
        flex={1}
        w="full"
        minH="620px"
      />
      {/* A page cannot tell whether a frame was blocked. */}
      <Text px={5} py={3} borderTop="divider" textStyle="caption" color="muted">
        Form not showing? <Link to={url}>Open it at {new URL(url).hostname}</Link>
      </Text>
    </Stack>
  );
}

function HowToGive(): ReactElement {
  const isDemo = useSite().mode === 'demo';

  return (
    <Box
      position="sticky"
      top="calc(var(--header-height) + 24px)"
      alignSelf="start"
      layerStyle="card"
      overflow="hidden"
    >
      <Box bg="tint" pt={4}>
        <Perches />
      </Box>
      <Stack gap={2} p={{ base: 4, md: 6 }} lineHeight={1.55}>
        <chakra.h3 textStyle="section">How to give</chakra.h3>
        <Text color="muted">
          {isDemo
            ? 'This is a demo, so it takes no payments.'
            : 'This site does not take payments online.'}
        </Text>
        <Text color="muted">
          <HowToReach />
        </Text>
      </Stack>
    </Box>
  );
}

export function GivePanel(): ReactElement {
  const { donationUrl } = useSite();

  return donationUrl ? <DonationWidget url={donationUrl} /> : <HowToGive />;
}
