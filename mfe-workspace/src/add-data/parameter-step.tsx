import type { SeriesId } from '@tern/shared/chart';
import type { PlatformMarker } from '@tern/shared/contract';
import { formatMomentAge, formatValue } from '@tern/shared/domain';
import { FlagBadge, useCollectionStatus, useReadings } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { depthLabel, type Reading } from '@tern/shared/scene';
import { Box, EmptyState, ErrorState, Loading, Notice, Span, Text } from '@tern/shared/ui';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { parameterLabel } from '../graph/parameter-label';
import { ChoiceTable, type Column } from './choice-table';

const SILENT = "This platform doesn't appear to be sending us data right now.";

export interface ParameterStepProps {
  platform: PlatformMarker;
  onGraph: readonly SeriesId[];
  chosenId: number | undefined;
  onChoose: (parameterId: number) => void;
}

export function ParameterStep({
  platform,
  onGraph,
  chosenId,
  onChoose,
}: ParameterStepProps): ReactElement {
  const collectionStatus = useCollectionStatus();
  const { all, current = [], error, retry } = useReadings({ ...platform, collectionStatus });
  const { nowSeconds } = useClock();
  const { system } = usePreferences();

  if (error)
    return (
      <ErrorState
        flex={1}
        title="The parameters could not be loaded"
        error={error}
        onRetry={retry}
      />
    );
  if (!all) return <Loading flex={1} />;
  if (all.length === 0) return <EmptyState flex={1} icon={<WifiOff />} title={SILENT} />;

  const idOf = (reading: Reading): number => reading.parameter.parameter_id;
  const isAdded = (reading: Reading): boolean =>
    onGraph.some((id) => id.parameterId === idOf(reading));

  const columns: Column<Reading>[] = [
    {
      heading: 'Name',
      cell: (one) => (
        <>
          <Text fontWeight={700} lineHeight={1.25}>
            {one.name}
          </Text>
          <Text hideFrom="md" textStyle="fine" color="muted">
            {depthLabel(one, system)} · {formatMomentAge(one, nowSeconds)}
          </Text>
          {isAdded(one) && <Text textStyle="fine">Already on the graph</Text>}
        </>
      ),
    },
    { heading: 'Depth', isWideOnly: true, cell: (one) => depthLabel(one, system) },
    {
      heading: 'Measurement',
      cell: (one) =>
        current.includes(one) ? (
          <>
            <Span fontWeight={700}>{formatValue(one.value, one.unit, one.qualifier)}</Span>{' '}
            <Span hideFrom="md" color="muted">
              {one.unit.symbol}
            </Span>{' '}
            <FlagBadge flag={one.qartod} />
          </>
        ) : (
          '–'
        ),
    },
    { heading: 'Units', isWideOnly: true, cell: (one) => one.unit.symbol },
    {
      heading: 'Updated',
      isWideOnly: true,
      cell: (one) => <Text color="muted">{formatMomentAge(one, nowSeconds)}</Text>,
    },
  ];

  return (
    <>
      {current.length === 0 && <Notice>{SILENT} Its earlier readings can still be graphed.</Notice>}
      <Box flex={1} minH={0} overflowY="auto" mx={-2}>
        <ChoiceTable
          label="Parameters"
          columns={columns}
          rows={all}
          idOf={idOf}
          nameOf={(one) => parameterLabel(one, system)}
          isDisabled={isAdded}
          chosenId={chosenId}
          onChoose={(one) => onChoose(idOf(one))}
        />
      </Box>
    </>
  );
}
