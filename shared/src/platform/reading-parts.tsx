import {
  FLAG,
  FLAG_LABELS,
  downstreamDegrees,
  formatBearing,
  formatMoment,
  formatMomentAge,
  isOld,
  temperatureColor,
  toIsoMoment,
  type Flag,
  type Moment,
  type Qualifier,
  type Unit,
} from '@tern/shared/domain';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { ARROW_PATH, valueText, type Bearing } from '@tern/shared/scene';
import { FIXED_COLORS, Span, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { StatusIcon } from './status-icon';

export interface ReadingValueProps {
  /** Canonical. */
  value: number;
  unit: Unit;
  qualifier?: Qualifier | null;
  textStyle?: 'readingLarge' | 'reading' | 'readingSmall';
}

export function ReadingValue({
  value,
  unit,
  qualifier,
  textStyle = 'readingLarge',
}: ReadingValueProps): ReactElement {
  const isDegrees = unit.symbol === '°';

  return (
    <Span textStyle={textStyle} whiteSpace="nowrap">
      {valueText({ value, unit, qualifier })}
      {isDegrees ? (
        unit.symbol
      ) : (
        <Span
          color="muted"
          fontWeight={500}
          fontSize={textStyle === 'readingLarge' ? '14px' : '12px'}
        >
          {` ${unit.symbol}`}
        </Span>
      )}
    </Span>
  );
}

/** How long ago, marked when that is old for this sensor. The exact time is its tooltip. */
export function ReadingAge({
  moment,
  intervalSeconds,
}: {
  moment: Moment;
  intervalSeconds: number | null;
}): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const old = isOld(moment.timestamp, intervalSeconds, nowSeconds);

  return (
    <chakra.time
      dateTime={toIsoMoment(moment)}
      title={formatMoment(moment, timeZone)}
      whiteSpace="nowrap"
      {...(old ? { color: 'suspectInk', fontWeight: 700 } : { color: 'muted' })}
    >
      {old && 'Old · '}
      {formatMomentAge(moment, nowSeconds)}
    </chakra.time>
  );
}

/** An arrow that points downstream, and 'from N' or 'toward E'. */
export function BearingLabel({ degrees, sense }: Bearing): ReactElement {
  return (
    <Span
      display="inline-flex"
      alignItems="center"
      gap={1}
      color="primary"
      textStyle="fine"
      fontWeight={700}
      whiteSpace="nowrap"
    >
      <svg aria-hidden viewBox="-7 -7 14 14" width={14} height={14}>
        <path
          d={ARROW_PATH}
          fill="currentColor"
          transform={`rotate(${downstreamDegrees(degrees, sense)})`}
        />
      </svg>
      {formatBearing(degrees, sense)}
    </Span>
  );
}

/** Marks a suspect or failed reading. Other flags need no mark. */
export function FlagBadge({ flag }: { flag: Flag }): ReactElement | null {
  if (flag !== FLAG.suspect && flag !== FLAG.fail) return null;

  const hasFailed = flag === FLAG.fail;
  return (
    <Span
      display="inline-flex"
      alignItems="center"
      gap={1}
      textStyle="fine"
      fontWeight={700}
      title={
        hasFailed
          ? 'Failed quality control: do not rely on it'
          : 'Unconfirmed: quality control doubts it'
      }
    >
      <StatusIcon
        status={hasFailed ? 'inactive' : 'unavailable'}
        size={13}
        color={hasFailed ? FIXED_COLORS.fail : FIXED_COLORS.suspect}
      />
      {FLAG_LABELS[flag]}
    </Span>
  );
}

/** A water temperature's colour on the ramp. */
export function TemperatureSwatch({ kelvin }: { kelvin: number }): ReactElement {
  return (
    <Span
      display="inline-block"
      flexShrink={0}
      w={1.5}
      h={5}
      borderRadius="full"
      boxShadow="inset 0 0 0 1px #10283A33"
      style={{ background: temperatureColor(kelvin) }}
    />
  );
}
