import type { Pin } from '@tern/shared/scene';
import { Button, Flex, Span, Text } from '@tern/shared/ui';
import { ChevronDown, ChevronUp, Dna } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeFilter } from './filter';
import { useOmicsFilter, useOmicsSites } from './use-omics';

export interface SummaryLineProps {
  pins: readonly Pin[];
  isOpen: boolean;
  onToggle: () => void;
}

function countSites(siteIds: number[], pins: readonly Pin[]): string {
  if (siteIds.length === 0) return 'No samples in these dates';

  const onMap = new Set(pins.map(({ platform }) => platform.obs_dataset_id));
  const shown = siteIds.filter((id) => onMap.has(id)).length;
  const hidden = siteIds.length - shown;

  return `Latest sample at ${shown} ${shown === 1 ? 'site' : 'sites'}${hidden > 0 ? `, ${hidden} hidden by filters` : ''}`;
}

/** Says what the donuts show, and folds the layer's panel away. */
export function SummaryLine({ pins, isOpen, onToggle }: SummaryLineProps): ReactElement {
  const { filter } = useOmicsFilter();
  const { data, error, refetch } = useOmicsSites();
  const waiting = error ? 'The samples could not be loaded' : 'Loading...';
  const siteIds = data?.sites.map(({ obs_dataset_id }) => obs_dataset_id);

  return (
    <Flex
      layerStyle="floating"
      borderRadius="control"
      alignItems="center"
      gap={2.5}
      pl={3}
      maxW="full"
    >
      <Span color="sampling" flexShrink={0}>
        <Dna size={18} />
      </Span>
      <Text role="status" aria-label="’Omics filter" py={1} minW={0} lineHeight={1.25}>
        <Span display="block" textStyle="caption" fontWeight={700}>
          {describeFilter(filter)}
        </Span>
        <Span textStyle="fine" color={error && !data ? 'fail' : 'muted'}>
          {siteIds ? countSites(siteIds, pins) : waiting}
        </Span>
      </Text>
      {error && !data && (
        <Button variant="ghost" color="primary" px={2} onClick={() => void refetch()}>
          Retry
        </Button>
      )}
      <Button
        variant="ghost"
        shape="icon"
        ml={-1.5}
        aria-label="’Omics filters and legend"
        aria-expanded={isOpen}
        onClick={onToggle}
      >
        {isOpen ? <ChevronUp size={18} /> : <ChevronDown size={18} />}
      </Button>
    </Flex>
  );
}
