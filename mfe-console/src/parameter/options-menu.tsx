import {
  MAX_WORKSPACE_SERIES,
  periodQuery,
  saveChartImage,
  type PeriodState,
  type SeriesSource,
  type ShownChart,
} from '@tern/shared/chart';
import { links } from '@tern/shared/domain';
import { ChoiceRow } from '@tern/shared/page';
import { useIsMobile, useSwitch } from '@tern/shared/runtime';
import { Box, DROPDOWN_ROW, Dropdown, Link, chakra } from '@tern/shared/ui';
import { ChartLine, Ellipsis, ImageDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const AS_ICON = { label: <Ellipsis size={18} />, shape: 'icon', 'aria-label': 'Options' } as const;
const HI_RES_SCALE = 3;

export interface OptionsMenuProps {
  sources: readonly SeriesSource[];
  state: PeriodState;
  chart: ShownChart | undefined;
  showsPoints: boolean;
  onShowPoints: (showsPoints: boolean) => void;
  /** Controls that have no room beside the menu. */
  children?: ReactNode;
}

export function OptionsMenu(props: OptionsMenuProps): ReactElement {
  const { sources, state, chart, showsPoints, onShowPoints, children } = props;
  const isMobile = useIsMobile();
  const offersHiRes = useSwitch('unreleasedFeatures');
  const taken = sources.slice(0, MAX_WORKSPACE_SERIES);
  const workspace = links.workspace({
    datasetIds: taken.map(({ obsDatasetId }) => obsDatasetId).join(','),
    parameterIds: taken.map(({ parameterId }) => parameterId).join(','),
    ...periodQuery(state.period),
    collectionStatus: state.collectionStatus,
  });

  return (
    <Dropdown align="end" {...(isMobile ? AS_ICON : { label: 'Options' })}>
      {children && <Box mb={1}>{children}</Box>}
      <Link to={workspace} variant="plain" {...DROPDOWN_ROW}>
        <ChartLine size={16} /> Open in Workspace
      </Link>
      <ChoiceRow checked={showsPoints} onChange={onShowPoints}>
        Show data points
      </ChoiceRow>
      {offersHiRes && chart && (
        <chakra.button
          data-closes
          {...DROPDOWN_ROW}
          onClick={() => void saveChartImage(chart, 'png', HI_RES_SCALE)}
        >
          <ImageDown size={16} /> Download hi-res image
        </chakra.button>
      )}
    </Dropdown>
  );
}
