import {
  MAX_WORKSPACE_SERIES,
  periodQuery,
  type Period,
  type SeriesSource,
} from '@tern/shared/chart';
import { links } from '@tern/shared/domain';
import { useIsMobile } from '@tern/shared/runtime';
import { DROPDOWN_ROW, Dropdown, Link, chakra } from '@tern/shared/ui';
import { ChartLine, Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';

const AS_ICON = { label: <Ellipsis size={18} />, shape: 'icon', 'aria-label': 'Options' } as const;

export interface OptionsMenuProps {
  sources: readonly SeriesSource[];
  period: Period;
  showsPoints: boolean;
  onShowPoints: (showsPoints: boolean) => void;
}

export function OptionsMenu({
  sources,
  period,
  showsPoints,
  onShowPoints,
}: OptionsMenuProps): ReactElement {
  const isMobile = useIsMobile();
  const taken = sources.slice(0, MAX_WORKSPACE_SERIES);
  const workspace = links.workspace({
    datasetIds: taken.map(({ obsDatasetId }) => obsDatasetId).join(','),
    parameterIds: taken.map(({ parameterId }) => parameterId).join(','),
    ...periodQuery(period),
  });

  return (
    <Dropdown align="end" {...(isMobile ? AS_ICON : { label: 'Options' })}>
      <Link to={workspace} variant="plain" {...DROPDOWN_ROW}>
        <ChartLine size={16} /> Open in Workspace
      </Link>
      <chakra.label {...DROPDOWN_ROW}>
        <chakra.input
          type="checkbox"
          boxSize={4}
          accentColor="primary"
          checked={showsPoints}
          onChange={() => onShowPoints(!showsPoints)}
        />
        Show data points
      </chakra.label>
    </Dropdown>
  );
}
