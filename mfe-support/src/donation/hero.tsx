import { useBrand } from '@tern/shared/runtime';
import { Box, Span, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Lake } from '../art/lake';
import { DonateButton } from './donate-button';
import { Lead, Section } from './section';

const LONG_NAME = 16;

export function Hero(): ReactElement {
  const { name } = useBrand();

  return (
    <Box bg="paper" overflow="hidden" borderBottom="divider">
      <Section
        display="grid"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 1fr)' }}
        alignItems="center"
        columnGap={6}
        pt={{ base: 8, lg: 4 }}
        pb={4}
      >
        <Stack position="relative" zIndex={1} alignItems="flex-start" gap={5} py={{ lg: 10 }}>
          <chakra.h1 textStyle="pageTitle" overflowWrap="anywhere">
            <Span display="block" mb={2} textStyle="lake" fontSize="0.8em" color="accent">
              Support {name}:
            </Span>{' '}
            <Span
              display="block"
              fontSize={name.length > LONG_NAME ? '1.15em' : '1.6em'}
              lineHeight={1.02}
              letterSpacing="-0.015em"
            >
              Keep {name} Soaring!
            </Span>
          </chakra.h1>
          <Lead>
            {name} is free for everyone who goes out on the water, or simply loves it. It has no
            government funding, and depends on donations. If you check it before you launch, cast or
            swim, help keep it here for the next person.
          </Lead>
          <DonateButton />
        </Stack>

        <Box w="full" maxW="580px" mx="auto" mt={{ base: 4, lg: 0 }}>
          <Lake />
        </Box>
      </Section>
    </Box>
  );
}
