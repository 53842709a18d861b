import { readingLabel, unitLabel, type PinReading } from '@tern/shared/scene';
import { FIXED_COLORS } from '@tern/shared/ui';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';

const UNIT_STYLE = { fontSize: '0.86em', fontWeight: 600, paddingTop: 1 };

/** '65°' or '2.3 ft', with '?' if it is unconfirmed and a clock if it is old. */
export function ReadingLabel({ reading }: { reading: PinReading }): ReactElement {
  const color =
    reading.isOld || reading.isUnconfirmed
      ? `var(--doubt-color, ${FIXED_COLORS.suspectInk})`
      : undefined;

  return (
    <b style={{ display: 'inline-flex', alignItems: 'center', gap: 2, fontWeight: 700, color }}>
      {readingLabel(reading)}
      {unitLabel(reading) && <span style={UNIT_STYLE}>{unitLabel(reading)}</span>}
      {reading.isOld && <Clock size={11} strokeWidth={2.75} />}
    </b>
  );
}
