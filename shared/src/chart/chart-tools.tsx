import { lazyComponent, useSwitch } from '@tern/shared/runtime';
import { Button, Flex, LoadBoundary, Span, Text } from '@tern/shared/ui';
import { ChevronLeft, ChevronRight, Code, Table2, ZoomIn, ZoomOut } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { ChartModel, SeriesSource } from './figure/model';
import { zoneNames } from './figure/time-axis';
import type { PeriodState } from './period/use-period';
import { LEAST_ZOOM_SECONDS, scaled } from './period/zoom';

const UseDataDialog = lazyComponent(
  async () => (await import('./use-data/use-data-dialog')).UseDataDialog,
);

const TOOL = {
  variant: 'ghost',
  h: { base: 'touch', md: 8 },
  px: 2,
  gap: 1.5,
  fontSize: '13px',
} as const;
const ICON_TOOL = { ...TOOL, px: 0, w: { base: 'touch', md: 8 } } as const;

export interface ChartToolsProps {
  model: ChartModel;
  sources: readonly SeriesSource[];
  state: PeriodState;
  isEmpty: boolean;
}

/** Buttons that cannot act stay focusable, as one may have just been pressed. */
function ZoomButtons({
  model: { window },
  state: { period, setZoom },
}: ChartToolsProps): ReactElement {
  const zoomIn = useRef<HTMLButtonElement>(null);
  const span = window.end - window.start;
  const move = (share: number): void => setZoom(scaled(window, 1, window.start + span * share));
  const reset = (): void => {
    zoomIn.current?.focus();
    setZoom(null);
  };

  return (
    <Flex role="group" aria-label="Zoom">
      <Button
        {...ICON_TOOL}
        ref={zoomIn}
        aria-label="Zoom in"
        title="Zoom in, or drag across the chart"
        aria-disabled={span <= LEAST_ZOOM_SECONDS}
        onClick={() => setZoom(scaled(window, 0.5))}
      >
        <ZoomIn size={17} />
      </Button>
      <Button
        {...ICON_TOOL}
        aria-label="Zoom out"
        aria-disabled={!period.zoom}
        onClick={() => period.zoom && setZoom(scaled(window, 2))}
      >
        <ZoomOut size={17} />
      </Button>

      {period.zoom && (
        <>
          <Button {...ICON_TOOL} aria-label="Earlier" onClick={() => move(0)}>
            <ChevronLeft size={17} />
          </Button>
          <Button {...ICON_TOOL} aria-label="Later" onClick={() => move(1)}>
            <ChevronRight size={17} />
          </Button>
          <Button {...TOOL} color="primary" onClick={reset}>
            Reset zoom
          </Button>
        </>
      )}
    </Flex>
  );
}

/** The row beneath a chart. */
export function ChartTools(props: ChartToolsProps): ReactElement {
  const { model, sources, state, isEmpty } = props;
  const [isUsing, setUsing] = useState(false);
  const offersData = useSwitch('downloadData');

  return (
    <Flex alignItems="center" columnGap={1} flexWrap="wrap" mx={-1}>
      <ZoomButtons {...props} />

      {!isEmpty && (
        <Button
          {...TOOL}
          aria-pressed={state.showsTable}
          _pressed={{ bg: 'tint', color: 'primary' }}
          onClick={() => state.setTable(!state.showsTable)}
        >
          <Table2 size={16} /> Table
        </Button>
      )}
      {!isEmpty && offersData && (
        <Button {...TOOL} onClick={() => setUsing(true)}>
          <Code size={16} /> Use this data
        </Button>
      )}

      <Text textStyle="caption" color="muted" ml="auto" px={1}>
        {' '}
        <Span smDown={{ srOnly: true }}>Times in </Span>
        {zoneNames(model.window, model.timeZone)}
      </Text>

      {isUsing && (
        <LoadBoundary name="The dialog" fallback={null} errorStyle={{ w: 'full' }}>
          <UseDataDialog sources={sources} state={state} onClose={() => setUsing(false)} />
        </LoadBoundary>
      )}
    </Flex>
  );
}
