import type { Sample } from '@tern/shared/contract';
import { OMICS_KINDS, hasResults } from '@tern/shared/domain';
import { useSwitch, type UseQueryResult } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Flex, Text } from '@tern/shared/ui';
import { Dna } from 'lucide-react';
import type { ReactElement } from 'react';
import { Pending } from '../page/pending';
import { Explorer } from './explorer';

/** A site's organisms and toxins. */
export function Samples({
  platform,
  call,
}: {
  platform: Platform;
  call: UseQueryResult<Sample[]>;
}): ReactElement {
  const hasToxins = useSwitch('omicsToxins');
  const samples = call.data;

  if (!samples) return <Pending name="The samples" call={call} />;

  const [first, ...others] = OMICS_KINDS.filter(
    (kind) =>
      (kind === 'organism' || hasToxins) &&
      samples.some(({ results }) => hasResults(results, kind)),
  );

  return first ? (
    <Explorer platform={platform} samples={samples} kinds={[first, ...others]} />
  ) : (
    <Flex layerStyle="card" alignItems="center" gap={3} p={4} color="muted">
      <Dna size={20} />
      <Text>This location has no {hasToxins ? 'organism or toxin' : 'organism'} results.</Text>
    </Flex>
  );
}
