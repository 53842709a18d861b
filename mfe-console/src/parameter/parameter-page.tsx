import { useChartSeries, usePeriod } from '@tern/shared/chart';
import { links, parseId } from '@tern/shared/domain';
import { useReadings } from '@tern/shared/platform';
import { useParams } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { EmptyState, ErrorState, Link, Loading, Text } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { WithPlatform } from '../platform/with-platform';
import { ParameterView } from './parameter-view';

function FindParameter({
  platform,
  parameterId,
}: {
  platform: Platform;
  parameterId: number | null;
}): ReactElement {
  const { all, error, retry } = useReadings(platform);
  const reading = all?.find(({ parameter }) => parameter.parameter_id === parameterId);

  if (error)
    return (
      <ErrorState
        minH="60vh"
        title="The parameter could not be loaded"
        error={error}
        onRetry={retry}
      />
    );
  if (!all) return <Loading minH="50vh" />;
  if (reading) return <ParameterView platform={platform} reading={reading} readings={all} />;

  return (
    <EmptyState icon={<SearchX />} title="Parameter not found" minH="60vh">
      <Text color="muted" overflowWrap="anywhere">
        See what <Link to={links.platform(platform.obs_dataset_id)}>{platform.platform_name}</Link>{' '}
        measures.
      </Text>
    </EmptyState>
  );
}

export function ParameterPage(): ReactElement {
  const params = useParams();
  const obsDatasetId = parseId(params.id);
  const parameterId = parseId(params.parameterId);

  // The address says enough to fetch the series while the platform is still being looked up.
  useChartSeries(obsDatasetId && parameterId ? [{ obsDatasetId, parameterId }] : [], usePeriod());

  return (
    <WithPlatform>
      {(platform) => <FindParameter platform={platform} parameterId={parameterId} />}
    </WithPlatform>
  );
}
