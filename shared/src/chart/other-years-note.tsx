import type { OtherYears } from '@tern/shared/contract';
import { USUAL_RANGE } from '@tern/shared/domain';
import { Span, Text, chakra } from '@tern/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { MAX_YEAR_LINES } from './figure/companions';
import type { OtherYearsState } from './use-other-years';

/** What the lines and the band are, and how many years they rest on. */
export function explainYears(
  { years, usual }: OtherYears,
  nameOf: OtherYearsState['nameOf'],
): string {
  if (years.length === 0) return 'No earlier year has readings on these dates.';

  const { lowPercentile, highPercentile, daysEitherSide, leastYears } = USUAL_RANGE;
  const drawn = years.slice(0, MAX_YEAR_LINES).map(({ years_back }) => nameOf(years_back));
  const lines = `Thin lines are means for the same dates in ${drawn.join(', ')}.`;
  if (usual.length === 0) return `${lines} A usual range needs ${leastYears} earlier years.`;

  const counts = usual.map((day) => day.years);
  const count = [...new Set([Math.min(...counts), Math.max(...counts)])].join(' to ');

  return `${lines} The band is the usual range: the ${lowPercentile}th to ${highPercentile}th percentile of hourly means within ${daysEitherSide} days of each date, from ${count} earlier years.`;
}

export function OtherYearsNote({ call, isTooLong, nameOf }: OtherYearsState): ReactElement {
  const note = (): ReactNode => {
    if (isTooLong) return 'Choose a period of one year or less.';
    if (call.data) return explainYears(call.data, nameOf);
    if (!call.error) return 'Loading...';

    return (
      <>
        They could not be loaded. {call.error.message}{' '}
        <chakra.button
          color="primary"
          textDecoration="underline"
          cursor="pointer"
          onClick={() => void call.refetch()}
        >
          Retry
        </chakra.button>
      </>
    );
  };

  return (
    <Text role="status" textStyle="caption" color="muted" mt={1}>
      <Span fontWeight={700} color="ink">
        Compared with other years.
      </Span>{' '}
      {note()}
    </Text>
  );
}
