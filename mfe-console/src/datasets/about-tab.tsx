import type { Dataset } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { RouterLink, apiUrl } from '@tern/shared/runtime';
import { Button, Flex, Span, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { SourceLink } from './source-link';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack as="section" gap={2.5}>
      <chakra.h2 textStyle="cardTitle">{title}</chakra.h2>
      {children}
    </Stack>
  );
}

export function AboutTab({ dataset }: { dataset: Dataset }): ReactElement {
  const { description, keywords, citation } = dataset;
  const recordUrl = new URL(apiUrl(`v1/datasets/${dataset.id}`), location.href).href;

  return (
    <Stack layerStyle="card" gap={6} p={{ base: 4, md: 5 }} overflowWrap="anywhere">
      <Section title="Summary">
        <Text maxW="760px" whiteSpace="pre-line" color={description ? undefined : 'muted'}>
          {description || 'Its owner has not written a summary.'}
        </Text>
      </Section>

      {keywords.length > 0 && (
        <Section title={dataset.kind === 'platform' ? 'What It Measures' : 'Keywords'}>
          <Flex gap={1.5} flexWrap="wrap">
            {keywords.map((search) => (
              <Button key={search} asChild variant="chip" maxW="full">
                <RouterLink to={links.datasets({ search })}>
                  <Span truncate>{search}</Span>
                </RouterLink>
              </Button>
            ))}
          </Flex>
        </Section>
      )}

      {citation && (
        <Section title="Citation">
          <Text maxW="760px" textStyle="small" whiteSpace="pre-line">
            {citation}
          </Text>
        </Section>
      )}

      <Section title="Data Sources">
        <chakra.ul mb={-3}>
          {dataset.links.map((link, index) => (
            <SourceLink key={index} {...link} />
          ))}
          <SourceLink label="This record and its list of files, as JSON" url={recordUrl} />
        </chakra.ul>
      </Section>
    </Stack>
  );
}
