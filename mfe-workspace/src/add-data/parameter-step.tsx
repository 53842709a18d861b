import type { SeriesId } from '@tern/shared/chart';
import type { PlatformMarker } from '@tern/shared/contract';
import { formatMomentAge } from '@tern/shared/domain';
import { FlagBadge, ReadingValue, useReadings } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { EmptyState, ErrorState, Loading } from '@tern/shared/ui';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { parameterLabel } from '../graph/parameter-label';
import { Choice } from './choice';

export interface ParameterStepProps {
  platform: PlatformMarker;
  onGraph: readonly SeriesId[];
  onChoose: (id: SeriesId) => void;
}

export function ParameterStep({ platform, onGraph, onChoose }: ParameterStepProps): ReactElement {
  const { all, current, error, retry } = useReadings(platform);
  const { nowSeconds } = useClock();
  const { system } = usePreferences();

  if (error)
    return <ErrorState title="The parameters could not be loaded" error={error} onRetry={retry} />;
  if (!all) return <Loading />;
  if (all.length === 0) {
    return (
      <EmptyState
        icon={<WifiOff />}
        title="This platform doesn't appear to be sending us data right now."
      />
    );
  }

  return (
    <ul>
      {all.map((reading) => {
        const parameterId = reading.parameter.parameter_id;
        const isAdded = onGraph.some((id) => id.parameterId === parameterId);

        return (
          <Choice
            key={parameterId}
            title={parameterLabel(reading, system)}
            detail={
              isAdded ? 'Already on the graph' : `Updated ${formatMomentAge(reading, nowSeconds)}`
            }
            disabled={isAdded}
            onChoose={() => onChoose({ obsDatasetId: platform.obs_dataset_id, parameterId })}
          >
            {current?.includes(reading) && (
              <>
                <FlagBadge flag={reading.qartod} />
                <ReadingValue
                  value={reading.value}
                  unit={reading.unit}
                  qualifier={reading.qualifier}
                  textStyle="readingSmall"
                />
              </>
            )}
          </Choice>
        );
      })}
    </ul>
  );
}
