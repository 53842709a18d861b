import { useBrand } from '@tern/shared/runtime';
import { Flex, Text, chakra } from '@tern/shared/ui';
import { Droplets, LockOpen, Wind, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Lead, Section, SectionTitle } from './section';

const REASONS: [LucideIcon, string, string][] = [
  [
    Wind,
    'Better days on the water',
    'A calm harbor says little about the open lake. Wind, waves and water temperature help people choose when to go, and when to wait.',
  ],
  [
    Droplets,
    'Water we all depend on',
    'The lakes are drinking water, habitat and livelihood. Steady readings help the people who look after them see what is changing.',
  ],
  [
    LockOpen,
    'Open to everyone',
    'An angler, a student and a ship’s crew see the same readings. Nobody has to pay for them, or even sign in.',
  ],
];

export function WhyThisMatters(): ReactElement {
  const { name } = useBrand();

  return (
    <Section>
      <SectionTitle>Why This Matters</SectionTitle>
      <Lead mt={2}>
        A reading only helps if it reaches someone. Your gift keeps {name} running.
      </Lead>

      <chakra.ul
        display="grid"
        gridTemplateColumns={{ lg: 'repeat(3, 1fr)' }}
        gap={{ base: 3, md: 6 }}
        mt={6}
      >
        {REASONS.map(([Icon, title, text]) => (
          <chakra.li key={title} layerStyle="card" p={{ base: 4, md: 6 }}>
            <Flex alignItems="center" gap={3} color="primary">
              <Icon size={24} style={{ flexShrink: 0 }} />
              <chakra.h3 textStyle="cardTitle" color="ink" pt={1}>
                {title}
              </chakra.h3>
            </Flex>
            <Text mt={3} color="muted" lineHeight={1.55} textWrap="pretty">
              {text}
            </Text>
          </chakra.li>
        ))}
      </chakra.ul>
    </Section>
  );
}
