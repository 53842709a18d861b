import type { SeriesSummary } from '@tern/shared/contract';
import { formatBearing } from '@tern/shared/domain';
import type { ReactElement } from 'react';
import { measured, type ChartSeries } from '../figure/model';
import { cellText } from './rows';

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

  const text = cellText(figure, unit);
  return sense ? `${text} ${formatBearing(figure.value, sense)}` : text;
}

type Figures = Pick<SeriesSummary, (typeof FIGURES)[number][0]>;

/** An earlier year comes only as its means, so its figures are of those. */
export function earlierFigures({ companion, points }: ChartSeries): Figures | undefined {
  if (companion !== 'earlier' || points.length === 0) return undefined;

  const values = points.map(({ value }) => value);
  const figure = (value: number): Figures['mean'] => ({ value, qualifier: null });

  return {
    minimum: figure(Math.min(...values)),
    mean: figure(values.reduce((sum, value) => sum + value) / values.length),
    maximum: figure(Math.max(...values)),
  };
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
            <td key={index}>
              {summaries ? figureText((summaries[index] ?? earlierFigures(one))?.[name], one) : '…'}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
}

type Summaries = readonly (SeriesSummary | undefined)[];

export function totalOf(summaries: Summaries, field: 'count' | 'failed'): number {
  return summaries.reduce((sum, summary) => sum + (summary?.[field] ?? 0), 0);
}

function countListed(series: readonly ChartSeries[]): number {
  return measured(series).reduce((sum, { points }) => sum + points.length, 0);
}

export function isThinned(series: readonly ChartSeries[], summaries: Summaries): boolean {
  return countListed(series) < totalOf(summaries, 'count');
}

/** What the figures rest on, and whether the rows are all of it. */
export function explainSummary(series: readonly ChartSeries[], summaries: Summaries): string {
  const failed = totalOf(summaries, 'failed');

  return [
    `Minimum, mean and maximum are of all ${count(totalOf(summaries, 'count'), 'reading')}`,
    failed > 0 ? `, less the ${failed.toLocaleString('en-US')} that failed.` : '.',
    series.some(({ sense }) => sense) ? ' Directions are averaged as vectors.' : '',
    series.some(earlierFigures) ? ' An earlier year’s are of the means in its column.' : '',
    isThinned(series, summaries)
      ? ` The rows are the ${count(countListed(series), 'reading')} that the chart draws. They favor extremes, so do not average them.${measured(series).length > 1 ? ' An empty cell is not always a gap.' : ''}`
      : '',
  ].join('');
}
