import { formatMoment } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Stack, Text, type HTMLChakraProps } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Shares } from './shares';
import { useOmicsFilter, useOmicsSites } from './use-omics';

export interface MappedSampleProps extends HTMLChakraProps<'div'> {
  obsDatasetId: number;
  most?: number;
}

/** The sample behind a site's donut, which need not be its newest. */
export function MappedSample({
  obsDatasetId,
  most,
  ...rest
}: MappedSampleProps): ReactElement | null {
  const { timeZone } = usePreferences();
  const { kind, name } = useOmicsFilter().filter;
  const site = useOmicsSites().data?.sites.find((one) => one.obs_dataset_id === obsDatasetId);
  if (!site) return null;

  return (
    <Stack role="group" aria-label="Sample on the map" gap={1} {...rest}>
      <Text textStyle="caption" fontWeight={700}>
        Sample of {formatMoment(site.sample, timeZone, 'date')}
      </Text>
      <Shares sample={site.sample} kind={kind} name={name} most={most} />
    </Stack>
  );
}
