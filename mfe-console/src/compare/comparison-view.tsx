import type { PlatformMarker } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { lazyComponent, useClock, useNavigate } from '@tern/shared/runtime';
import { Button, ErrorState, Flex, LoadBoundary, Notice, Text } from '@tern/shared/ui';
import { Plus } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useSeveralReadings } from '../platform/use-several-readings';
import { ComparisonTable } from './comparison-table';
import { COMPARED_PARAMETERS, pickEntry, type ParameterRow } from './parameters';
import { FEWEST_COMPARED, MOST_COMPARED, datasetIdsOf, type Selection } from './selection';

const AddPlatformDialog = lazyComponent(
  async () => (await import('./add-platform-dialog')).AddPlatformDialog,
);
const ChartDialog = lazyComponent(async () => (await import('./chart-dialog')).ChartDialog);

interface ComparisonViewProps extends Selection<PlatformMarker> {
  fleet: readonly PlatformMarker[];
}

export function ComparisonView({ fleet, platforms, problems }: ComparisonViewProps): ReactElement {
  const navigate = useNavigate();
  const clock = useClock();
  const addButton = useRef<HTMLButtonElement>(null);
  const [isAdding, setAdding] = useState(false);
  const [charted, setCharted] = useState<string>();
  const { readingsOf, error, retry } = useSeveralReadings(platforms);

  const columns = platforms.map((platform) => ({ platform, readings: readingsOf(platform) }));
  const rows = [...COMPARED_PARAMETERS].map(([standardName, label]): ParameterRow => ({
    standardName,
    label,
    cells: columns.map(({ platform, readings }) => ({
      platform,
      isLoaded: readings !== undefined,
      entry: pickEntry(standardName, readings ?? [], platform.platform_type, clock),
    })),
  }));
  const chartedRow = rows.find(({ standardName }) => standardName === charted);
  const isFull = platforms.length >= MOST_COMPARED;

  const show = (next: PlatformMarker[]): void => {
    if (next.length < FEWEST_COMPARED) void navigate(links.console());
    else void navigate(links.compare(datasetIdsOf(next)), { replace: true });
  };

  return (
    <>
      <Flex alignItems="center" justifyContent="space-between" gap={3} mt={-2}>
        <Text color="muted" mdDown={{ textStyle: 'small' }}>
          Latest readings, side by side. {isFull && 'Remove one to add another.'}
        </Text>
        {/* A disabled button would drop the keyboard's focus when its dialog closes. */}
        <Button ref={addButton} pl={3} aria-disabled={isFull} onClick={() => setAdding(!isFull)}>
          <Plus size={16} /> Add Platform
        </Button>
      </Flex>

      {problems.length > 0 && <Notice>{problems.join(' ')}</Notice>}
      {error && (
        <ErrorState
          layerStyle="card"
          title="The readings could not be loaded"
          error={error}
          onRetry={retry}
        />
      )}

      <ComparisonTable
        platforms={platforms}
        rows={error ? [] : rows}
        onChart={setCharted}
        onRemove={(gone) => {
          addButton.current?.focus({ preventScroll: true });
          show(platforms.filter((one) => one !== gone));
        }}
      />

      <LoadBoundary
        key={charted ?? String(isAdding)}
        name="The dialog"
        fallback={null}
        errorStyle={{ position: 'sticky', bottom: 4, layerStyle: 'floating' }}
        onClose={() => (isAdding ? setAdding(false) : setCharted(undefined))}
      >
        {chartedRow && <ChartDialog row={chartedRow} onClose={() => setCharted(undefined)} />}
        {isAdding && (
          <AddPlatformDialog
            candidates={fleet.filter((one) => !platforms.includes(one))}
            onAdd={(added) => show([...platforms, added])}
            onClose={() => setAdding(false)}
          />
        )}
      </LoadBoundary>
    </>
  );
}
