import { useBrand } from '@tern/shared/runtime';
import { Box, Flex, Text, chakra } from '@tern/shared/ui';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { waterColor } from '../art/water-color';
import { TIERS, formatEntries, type Tier } from './tiers';

function TierRow({ tier, depth }: { tier: Tier; depth: number }): ReactElement {
  const { colors } = useBrand();

  return (
    <chakra.li
      display="grid"
      gridTemplateColumns="auto minmax(0, 1fr) auto"
      alignItems="center"
      alignContent="center"
      columnGap={{ base: 3, md: 4 }}
      rowGap={{ base: 2, md: 0 }}
      p={{ base: 4, md: 5 }}
      _notFirst={{ borderTop: 'divider' }}
    >
      <Flex
        gridRow={{ md: 'span 2' }}
        boxSize={{ base: 10, md: '52px' }}
        alignItems="center"
        justifyContent="center"
        borderRadius="full"
        color={depth < 0.5 ? 'ink' : 'card'}
        style={{ background: waterColor(colors, depth) }}
      >
        <tier.icon size={22} />
      </Flex>

      <chakra.h3 textStyle="section" fontSize={{ base: '20px', md: '24px' }}>
        {tier.name}
      </chakra.h3>

      <Box
        gridRow={{ md: 'span 2' }}
        minW={{ md: '128px' }}
        textAlign="right"
        textStyle="caption"
        color="muted"
      >
        <p>
          <chakra.b textStyle="readingLarge" fontSize={{ base: '20px', md: '28px' }} color="ink">
            ${tier.monthlyDollars}
          </chakra.b>{' '}
          a month
        </p>
        <p>
          or <chakra.b color="ink">${tier.yearlyDollars}</chakra.b> a year
        </p>
      </Box>

      <Box gridColumn={{ base: '1 / -1', md: 2 }} textStyle="small">
        <Text color="muted">{tier.benefits}</Text>
        <Flex
          mt={1}
          alignItems="center"
          gap={1.5}
          textStyle="caption"
          fontWeight={700}
          color="primary"
        >
          <Ticket size={15} /> {formatEntries(tier)}
        </Flex>
      </Box>
    </chakra.li>
  );
}

export function TierList(): ReactElement {
  return (
    <chakra.ol aria-label="Supporter tiers" display="grid" layerStyle="card">
      {TIERS.map((tier, index) => (
        <TierRow key={tier.name} tier={tier} depth={(index / (TIERS.length - 1)) ** 0.7} />
      ))}
    </chakra.ol>
  );
}
