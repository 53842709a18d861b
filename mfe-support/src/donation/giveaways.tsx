import { Box, Flex, Span, Stack, VisuallyHidden, chakra } from '@tern/shared/ui';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { Lead, Section, SectionTitle } from './section';
import { TIERS, formatEntries } from './tiers';

export function Giveaways(): ReactElement {
  return (
    <Box bg="tint" py={{ base: 8, md: 12 }}>
      <Section
        display="grid"
        gridTemplateColumns={{ lg: '1fr 1fr' }}
        alignItems="center"
        columnGap={16}
        rowGap={5}
      >
        <Stack gap={3}>
          <SectionTitle>Seasonal Giveaways: Squawk for Swag!</SectionTitle>
          <Lead>
            Once a quarter we say thank you with a raffle. Every supporter is in it, and the higher
            your perch, the more entries you hold.
          </Lead>
        </Stack>

        <ul aria-label="Entries in each raffle">
          {TIERS.map((tier) => (
            <chakra.li key={tier.name} display="flex" alignItems="center" gap={3} h={11}>
              <Span textStyle="lake" fontSize="20px">
                {tier.name}
              </Span>
              <Span flex={1} borderBottom="1px dotted var(--tern-colors-border)" />
              <Flex gap={1} color="accent">
                {Array.from({ length: tier.raffleEntries }, (_, index) => (
                  <Ticket key={index} size={24} strokeWidth={1.6} fill="white" />
                ))}
              </Flex>
              <VisuallyHidden>{formatEntries(tier)}</VisuallyHidden>
            </chakra.li>
          ))}
        </ul>
      </Section>
    </Box>
  );
}
