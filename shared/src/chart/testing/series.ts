import { buildFigure } from '../figure/build-figure';
import { layOutPanels } from '../figure/panels';

export const at = (iso: string) => Date.parse(iso) / 1000;

export const START = at('2026-07-01T04:00:00Z');
export const STEP = 600;

export const UNITS = {
  knots: { id: 'knots', symbol: 'kt', scale: 1852 / 3600, offset: 0 },
  meters: { id: 'meters', symbol: 'm', scale: 1, offset: 0 },
  degree: { id: 'degree', symbol: '°', scale: 1, offset: 0 },
  toxin: { id: 'micrograms_per_liter', symbol: 'µg/L', scale: 1, offset: 0 },
};

/** One reading every ten minutes. A null is a reading that never came, and an object adds fields. */
export function seriesOf(readings, fields = {}) {
  const points = readings.flatMap((reading, index) =>
    reading === null
      ? []
      : [
          {
            timestamp: START + index * STEP,
            flag: 1,
            qualifier: null,
            ...(typeof reading === 'number' ? { value: reading } : reading),
          },
        ],
  );
  const gaps = points
    .slice(1)
    .map((point, index) => [points[index].timestamp, point.timestamp])
    .filter(([from, to]) => to - from > 3 * STEP);

  return {
    obsDatasetId: 1,
    parameterId: 1,
    label: 'Surface',
    color: '#0B5C8A',
    unit: UNITS.meters,
    points,
    gaps,
    ...fields,
  };
}

export function panelsOf(series, { width = 900, ...fields } = {}) {
  const end =
    Math.max(...series.flatMap(({ points }) => points.map(({ timestamp }) => timestamp))) + STEP;
  const model = {
    series,
    window: { start: START - STEP, end },
    nowSeconds: end,
    timeZone: 'America/Detroit',
  };

  return layOutPanels({ ...model, ...fields }, width, 400);
}

export function figureOf(series, fields = {}) {
  const figure = buildFigure(panelsOf(series, fields)[0], {
    fontFamily: 'Figtree',
    textColor: '#000',
  });

  return { ...figure, trace: (role) => figure.data.find(({ meta }) => meta.role === role) };
}
