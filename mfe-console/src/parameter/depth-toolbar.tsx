import { seriesSummaryQuery } from '@tern/shared/api';
import { exactDates, useSeriesColor, type DepthRange, type PeriodState } from '@tern/shared/chart';
import { keepPreviousData, useIsMobile, usePreferences, useQuery } from '@tern/shared/runtime';
import { depthLabel, type Reading } from '@tern/shared/scene';
import { Box, Button, Flex, Loading, Span } from '@tern/shared/ui';
import { Check } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { ChipDropdown } from './chip-dropdown';
import { idOf } from './choice';
import { nameDepths, nameRange, sliderEnd, withinRange } from './depth-range';
import { DepthRangeFields } from './depth-range-fields';

export interface DepthToolbarProps {
  obsDatasetId: number;
  state: PeriodState;
  depths: readonly Reading[];
  chosen: readonly Reading[];
  /** Set when a profile's readings are narrowed. */
  range: DepthRange | undefined;
  /** An empty choice goes back to the page's own depth. */
  onChange: (chosen: readonly Reading[], range?: DepthRange) => void;
}

/** A profile's sliders reach as deep as it went in the period. */
function RangePanel({
  obsDatasetId,
  state,
  depths,
  range,
  onChange,
}: DepthToolbarProps): ReactElement {
  const { system } = usePreferences();
  const profile = depths.find(({ parameter }) => parameter.profiling);
  const summary = useQuery({
    ...seriesSummaryQuery({
      obsDatasetId,
      parameterIds: String(profile && idOf(profile)),
      collectionStatus: state.collectionStatus,
      ...exactDates(state.period, state.time),
    }),
    placeholderData: keepPreviousData,
    enabled: Boolean(profile),
  });
  if (summary.isLoading) return <Loading />;

  const reached = [summary.data?.[0]?.deepest, ...depths.map(({ depthMeters }) => depthMeters)];
  const deepestMeters = sliderEnd(
    Math.max(...reached.map((depth) => depth ?? 0)),
    Boolean(profile),
    system,
  );
  const inRange = (wanted: DepthRange): Reading[] =>
    profile ? [profile] : withinRange(depths, wanted, system);

  return (
    <DepthRangeFields
      initial={range ?? { minDepth: 0, maxDepth: deepestMeters }}
      deepestMeters={deepestMeters}
      refusal={(wanted) => (inRange(wanted).length > 0 ? null : 'No sensor lies in this range.')}
      onChange={(wanted) => onChange(inRange(wanted), profile && wanted)}
    />
  );
}

function DepthChip({
  depth,
  depths,
  chosen,
  range,
  onChange,
}: DepthToolbarProps & { depth: Reading }): ReactElement {
  const { system } = usePreferences();
  const seriesColor = useSeriesColor();
  const index = chosen.indexOf(depth);
  const color = index < 0 ? undefined : seriesColor(depths.indexOf(depth));
  const outline = { borderColor: color, boxShadow: `inset 0 0 0 1px ${color}` };

  return (
    <Button
      variant="chip"
      aria-pressed={index >= 0}
      px={2.5}
      gap={1}
      style={color ? { background: 'none', color: 'inherit', ...outline } : undefined}
      onClick={() => onChange(color ? chosen.toSpliced(index, 1) : [...chosen, depth], range)}
    >
      {color && <Check size={14} color={color} />}
      {depthLabel(depth, system)}
    </Button>
  );
}

function DepthChips(props: DepthToolbarProps): ReactElement {
  const { depths, chosen, range, onChange } = props;
  const hasAll = chosen.length === depths.length && !range;

  return (
    <Flex role="group" aria-label="Depth" alignItems="center" gap={1.5} flexWrap="wrap">
      <Span hideBelow="md" textStyle="eyebrow" color="muted" mr={1} aria-hidden>
        Depth
      </Span>
      <Button variant="chip" aria-pressed={hasAll} onClick={() => onChange(hasAll ? [] : depths)}>
        ALL
      </Button>
      {depths.length > 1 &&
        depths.map((depth) => <DepthChip key={idOf(depth)} depth={depth} {...props} />)}
    </Flex>
  );
}

/** The chips act at once, and a range only on OK, so the two never show together. */
function DepthPanel(props: DepthToolbarProps): ReactElement {
  const [isRanging, setRanging] = useState(false);
  const panel = useRef<HTMLDivElement>(null);

  // The pressed button goes, so the keyboard is left in the panel.
  const showRange = (): void => {
    panel.current?.focus({ preventScroll: true });
    setRanging(true);
  };

  return (
    <Box ref={panel} tabIndex={-1} outline="none">
      {isRanging ? (
        <RangePanel {...props} />
      ) : (
        <Box w="min(300px, 100vw - 80px)" p={2}>
          <DepthChips {...props} />
          <Flex justifyContent="space-between" mt={3} pt={3} borderTop="divider">
            <Button onClick={showRange}>Range</Button>
            <Button variant="primary" data-closes>
              Done
            </Button>
          </Flex>
        </Box>
      )}
    </Box>
  );
}

/** A phone has no room for a string of depths, so there they are in the dropdown too. */
export function DepthToolbar(props: DepthToolbarProps): ReactElement {
  const { depths, chosen, range } = props;
  const { system } = usePreferences();
  const isMobile = useIsMobile();

  if (isMobile) {
    const label = nameDepths(chosen, depths, range, system);

    return (
      <ChipDropdown label={label} aria-label={`Depth: ${label}`}>
        <DepthPanel {...props} />
      </ChipDropdown>
    );
  }

  return (
    <>
      <DepthChips {...props} />
      <ChipDropdown label={range ? `Range: ${nameRange(range, system)}` : 'Range'}>
        <RangePanel {...props} />
      </ChipDropdown>
    </>
  );
}
