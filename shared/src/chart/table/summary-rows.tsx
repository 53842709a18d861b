import type { SeriesSummary } from '@tern/shared/contract';
import { formatBearing, formatValue } from '@tern/shared/domain';
import type { ReactElement } from 'react';
import type { ChartSeries } from '../figure/model';

const FIGURES = [
  ['minimum', 'Minimum'],
  ['mean', 'Mean'],
  ['maximum', 'Maximum'],
] as const;

function figureText(
  figure: SeriesSummary['mean'] | undefined,
  { unit, sense }: ChartSeries,
): string {
  if (!figure) return '–';

  const text = formatValue(figure.value, unit, figure.qualifier);
  return sense ? `${text} ${formatBearing(figure.value, sense)}` : text;
}

export interface SummaryRowsProps {
  series: readonly ChartSeries[];
  /** Of the measured series, which come first. Undefined while they load. */
  summaries: readonly (SeriesSummary | undefined)[] | undefined;
  headingSpan: number;
}

export function SummaryRows({ series, summaries, headingSpan }: SummaryRowsProps): ReactElement {
  return (
    <tbody data-summary>
      {FIGURES.map(([name, label]) => (
        <tr key={name}>
          <th scope="row" colSpan={headingSpan}>
            {label}
          </th>
          {series.map((one, index) => (
            <td key={index}>{summaries ? figureText(summaries[index]?.[name], one) : '…'}</td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
}

/** What the figures rest on, and whether the rows are all of it. */
export function explainSummary(
  series: readonly ChartSeries[],
  summaries: readonly (SeriesSummary | undefined)[],
): string {
  const total = (field: 'count' | 'failed'): number =>
    summaries.reduce((sum, summary) => sum + (summary?.[field] ?? 0), 0);
  const listed = series.reduce((sum, { points }) => sum + points.length, 0);

  return [
    `Minimum, mean and maximum are of all ${count(total('count'), 'reading')}`,
    total('failed') > 0
      ? `, less the ${total('failed').toLocaleString('en-US')} that failed.`
      : '.',
    series.some(({ sense }) => sense) ? ' Directions are averaged as vectors.' : '',
    listed < total('count')
      ? ` The rows are the ${count(listed, 'reading')} that the chart draws: zoom in for more.`
      : '',
  ].join('');
}
