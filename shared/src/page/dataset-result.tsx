import type { DatasetSummary } from '@tern/shared/contract';
import { GREAT_LAKES, formatTime, links, waterName } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Flex, Span, Text } from '@tern/shared/ui';
import { Database, FileClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Result } from './results';

/** 'Dataset · Lake Erie'. */
export function kindLine({ kind, waters }: DatasetSummary): string {
  const isEverywhere = GREAT_LAKES.every((lake) => waters.includes(lake));
  const where = isEverywhere ? 'All five lakes' : waters.map(waterName).join(', ');

  return [kind === 'platform' ? 'Platform record' : 'Dataset', where].filter(Boolean).join(' · ');
}

function Badge({ children }: { children: string }): ReactElement {
  return (
    <Span
      px={2}
      py="1px"
      bg="suspectTint"
      color="suspectInk"
      borderRadius="full"
      textStyle="fine"
      fontWeight={700}
    >
      {children}
    </Span>
  );
}

/** Its owner, its date, and what must be known before relying on it. */
export function Byline({ dataset }: { dataset: DatasetSummary }): ReactElement {
  const { timeZone } = usePreferences();

  return (
    <Flex alignItems="center" columnGap={2.5} rowGap={1} flexWrap="wrap" textStyle="small">
      <Span fontWeight={600} overflowWrap="anywhere">
        {dataset.organization_name}
      </Span>
      <Span color="muted">
        Updated {formatTime(Date.parse(dataset.updated) / 1000, timeZone, 'date')}
      </Span>
      {dataset.is_simulated && <Badge>Simulated</Badge>}
      {!dataset.is_public && <Badge>Not public yet</Badge>}
    </Flex>
  );
}

export function DatasetResult({ dataset }: { dataset: DatasetSummary }): ReactElement {
  return (
    <Result
      to={links.dataset(dataset.id)}
      icon={dataset.kind === 'platform' ? FileClock : Database}
      eyebrow={kindLine(dataset)}
      title={dataset.title}
    >
      <Text textStyle="small" color="muted" lineClamp={2} maxW="820px" mb={0.5}>
        {dataset.description || dataset.keywords.join(', ')}
      </Text>
      <Byline dataset={dataset} />
    </Result>
  );
}
