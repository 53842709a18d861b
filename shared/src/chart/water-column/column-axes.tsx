import { usePreferences } from '@tern/shared/runtime';
import { FIXED_COLORS, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { columnMarks, type ColumnExtent } from './column-marks';

export function ColumnAxes(extent: ColumnExtent): ReactElement {
  const { system, timeZone } = usePreferences();
  const { path, labels } = columnMarks(extent, system, timeZone);

  return (
    <chakra.svg
      aria-hidden
      position="absolute"
      inset={0}
      boxSize="full"
      fill="muted"
      textStyle="fine"
    >
      <path d={path} stroke={FIXED_COLORS.border} />
      {labels.map(({ text, x, y, anchor }, index) => (
        <text key={index} x={x} y={y} textAnchor={anchor}>
          {text}
        </text>
      ))}
    </chakra.svg>
  );
}
