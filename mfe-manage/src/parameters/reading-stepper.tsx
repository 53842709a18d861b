import { useChartSeries } from '@tern/shared/chart';
import { FLAG } from '@tern/shared/domain';
import { pickSeries, type SeriesPoint } from '@tern/shared/platform';
import { Button, Flex } from '@tern/shared/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import type { SensorProps } from './sensor-props';

/** Walks the chart's readings. A button that cannot act stays focusable, as it may have just been pressed. */
export function ReadingStepper(props: SensorProps & { at: number }): ReactElement {
  const { platform, sensor, state, at, pickedAt, onPick } = props;
  const { parameter_id: parameterId } = sensor.parameter;
  const { replies } = useChartSeries(
    [{ obsDatasetId: platform.obs_dataset_id, parameterId }],
    state,
  );
  const { points } = pickSeries(replies?.[0] ?? [], parameterId);
  const earlier = points.filter(({ timestamp }) => timestamp < at);

  const leadTo = (point: SeriesPoint | undefined): ComponentProps<typeof Button> => ({
    'aria-disabled': !point,
    onClick: () => point && onPick(point.timestamp),
  });

  return (
    <Flex role="group" aria-label="Choose a reading" gap={1.5} flexWrap="wrap">
      <Button shape="icon" aria-label="Previous reading" {...leadTo(earlier.at(-1))}>
        <ChevronLeft size={18} />
      </Button>
      <Button
        shape="icon"
        aria-label="Next reading"
        {...leadTo(points.find(({ timestamp }) => timestamp > at))}
      >
        <ChevronRight size={18} />
      </Button>
      <Button
        flex={1}
        px={2}
        {...leadTo(earlier.findLast(({ flag }) => flag === FLAG.suspect || flag === FLAG.fail))}
      >
        Previous flagged
      </Button>
      <Button px={3} aria-disabled={pickedAt === undefined} onClick={() => onPick(undefined)}>
        Latest
      </Button>
    </Flex>
  );
}
