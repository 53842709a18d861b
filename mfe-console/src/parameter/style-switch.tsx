import { Segmented } from '@tern/shared/ui';
import { ChartColumn, ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';

const STYLES = [
  {
    value: 'dots',
    label: (
      <>
        <ChartLine size={15} /> Dots
      </>
    ),
  },
  {
    value: 'bars',
    label: (
      <>
        <ChartColumn size={15} /> Bars
      </>
    ),
  },
] as const;

export interface StyleSwitchProps {
  showsBars: boolean;
  onChange: (showsBars: boolean) => void;
}

export function StyleSwitch({ showsBars, onChange }: StyleSwitchProps): ReactElement {
  return (
    <Segmented
      label="Style"
      options={STYLES}
      value={showsBars ? 'bars' : 'dots'}
      onChange={(style) => onChange(style === 'bars')}
    />
  );
}
