import { forecastPointQuery } from '@tern/shared/api';
import { formatNumber, waterName } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { ErrorState, Loading, Text, chakra } from '@tern/shared/ui';
import { toLonLat } from 'ol/proj';
import type { ReactElement } from 'react';
import type { ShownOverlay } from '../use-overlay';
import { BandLine } from './band-line';
import { PointValues } from './point-values';
import type { Spot } from './use-probe';

function formatDegrees(degrees: number, positive: string, negative: string): string {
  return `${formatNumber(Math.abs(degrees), 3)}° ${degrees < 0 ? negative : positive}`;
}

export function ProbeBody({ spot, shown }: { spot: Spot; shown: ShownOverlay }): ReactElement {
  const { coordinate, isWater } = spot;
  const [longitude = 0, latitude = 0] = toLonLat(coordinate);
  const query = useQuery({ ...forecastPointQuery(latitude, longitude), enabled: isWater });
  const point = query.data;

  const values = (): ReactElement => {
    if (isWater && point?.lake) return <PointValues point={point} shown={shown} />;
    if (!isWater || point) {
      return (
        <Text mt={2} textStyle="small" color="muted">
          {isWater ? 'There is no forecast for this water.' : 'Move the map’s center onto a lake.'}
        </Text>
      );
    }
    if (!query.error) return <Loading />;

    return (
      <ErrorState
        py={3}
        title="The forecast could not be loaded"
        onRetry={() => void query.refetch()}
      />
    );
  };

  return (
    <>
      <Text textStyle="eyebrow" color="muted">
        {formatDegrees(latitude, 'N', 'S')}, {formatDegrees(longitude, 'E', 'W')}
      </Text>
      <chakra.h2 textStyle="cardTitle" mt={0.5}>
        {point?.lake ? waterName(point.lake) : 'This spot'}
      </chakra.h2>
      {isWater && <BandLine shown={shown} coordinate={coordinate} />}
      {values()}
    </>
  );
}
