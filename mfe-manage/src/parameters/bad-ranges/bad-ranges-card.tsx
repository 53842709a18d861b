import { badRangesQuery } from '@tern/shared/api';
import { useQuery } from '@tern/shared/runtime';
import { Box, Button, ErrorState, Loading, Text } from '@tern/shared/ui';
import { Ban } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Card } from '../../console/card';
import type { SensorProps } from '../sensor-props';
import { BadRangeRow } from './bad-range-row';
import { MarkDialog } from './mark-dialog';

export function BadRangesCard(props: SensorProps): ReactElement {
  const { platform, access, sensor } = props;
  const [isMarking, setMarking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { data, error, refetch } = useQuery(badRangesQuery(platform.platform_id));
  const ranges = data?.filter(
    ({ parameter_id: id }) => id === null || id === sensor.parameter.parameter_id,
  );

  const list = (): ReactNode => {
    if (!ranges) {
      return error ? (
        <ErrorState title="The ranges could not be loaded" error={error} onRetry={refetch} />
      ) : (
        <Loading />
      );
    }
    if (ranges.length === 0) {
      return (
        <Text textStyle="small" color="muted">
          No time range is marked as bad.
        </Text>
      );
    }
    return (
      <Box as="ul">
        {ranges.map((range) => (
          <BadRangeRow
            key={range.bad_range_id}
            range={range}
            label={sensor.label}
            canEdit={access.canContribute}
            onGone={() => button.current?.focus()}
          />
        ))}
      </Box>
    );
  };

  return (
    <Card
      title="Bad Data"
      hint="For what no test can know, such as a fouled sensor or a buoy on deck"
      aside={
        access.canContribute && (
          <Button ref={button} px={3} onClick={() => setMarking(true)}>
            <Ban size={16} /> Mark a time range
          </Button>
        )
      }
    >
      {list()}
      {isMarking && <MarkDialog {...props} onClose={() => setMarking(false)} />}
    </Card>
  );
}
