import { RouterLink, useBrand } from '@tern/shared/runtime';
import { Box, Button, Flex, Grid, Stack, Text, chakra } from '@tern/shared/ui';
import { ArrowRight, Fish, Kayak, Leaf, Sailboat, Utensils, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Beacon } from '../art/beacon';
import { HowToReach, useContactUrl } from '../contact';
import { BeaconBirds } from './beacon-birds';
import { Lead, Section, SectionTitle } from './section';

const SUITED: [LucideIcon, string][] = [
  [Sailboat, 'Marinas'],
  [Kayak, 'Kayak and paddleboard rentals'],
  [Fish, 'Bait and tackle shops'],
  [Utensils, 'Lakeside restaurants'],
  [Leaf, 'Environmental organizations'],
];

export function FeatureYourBusiness(): ReactElement {
  const { name } = useBrand();
  const contact = useContactUrl();

  return (
    <Section>
      <Grid gridTemplateColumns={{ lg: '1fr 1.7fr' }} layerStyle="card" overflow="hidden">
        <Box position="relative" minH={{ base: '210px', sm: '330px' }}>
          <Box position="absolute" inset={0}>
            <Beacon />
          </Box>
        </Box>

        <Stack gap={4} p={{ base: 4, md: 8 }}>
          <SectionTitle>Feature Your Business</SectionTitle>
          <Lead>
            Become a <chakra.b color="ink">Beacon Bird</chakra.b>, and be seen by people who are
            planning a day on the water. Your logo, name and details appear in {name}, with mentions
            in our updates and on the website.
          </Lead>

          <chakra.ul aria-label="Suited to" display="flex" flexWrap="wrap" gap={2}>
            {SUITED.map(([Icon, label]) => (
              <Flex
                as="li"
                key={label}
                alignItems="center"
                gap={2}
                px={3}
                py={1.5}
                bg="tint"
                color="primary"
                borderRadius="full"
                textStyle="label"
              >
                <Icon size={16} /> {label}
              </Flex>
            ))}
          </chakra.ul>

          <Flex alignItems="center" flexWrap="wrap" columnGap={4} rowGap={2} mt={1}>
            {contact && (
              <Button asChild variant="primary">
                <RouterLink to={contact}>
                  Contact {name} <ArrowRight size={16} />
                </RouterLink>
              </Button>
            )}
            <Text color="muted">Pricing is on request. {!contact && <HowToReach />}</Text>
          </Flex>
        </Stack>
      </Grid>
      <BeaconBirds />
    </Section>
  );
}
