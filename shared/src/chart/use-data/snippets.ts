import type { QueryParams } from '@tern/shared/runtime';
import type { SeriesSource } from '../figure/model';

export interface DataView {
  sources: readonly (SeriesSource & { standardName: string })[];
  /** The dates and the collection status. */
  range: QueryParams;
  /** The whole address of a call. */
  urlOf: (path: string, params: QueryParams) => string;
  isDemo: boolean;
}

export interface Snippets {
  api: string;
  python: string;
  r: string;
}

const TIME = '"time (UTC)"';
const DEPTH = '"depth (m)"';

/** Lines that fetch every reading of a view. They hold ids and our own names, and no one's text. */
export function buildSnippets({ sources, range, urlOf, isDemo }: DataView): Snippets {
  const datasetIds = [...new Set(sources.map(({ obsDatasetId }) => obsDatasetId))];
  const files = datasetIds.map((id) => {
    const own = sources.filter(({ obsDatasetId }) => obsDatasetId === id);
    const units = new Set(own.map(({ standardName, unit }) => `${standardName}:${unit.id}`));
    const url = urlOf(`v1/obs-datasets/${id}/obs.csv`, {
      parameterIds: own.map(({ parameterId }) => parameterId).join(),
      ...range,
      parameterUnits: [...units].join(),
    });

    return {
      url,
      name: datasetIds.length > 1 ? `readings_${id}` : 'readings',
      depths: own.find(({ depthRange }) => depthRange)?.depthRange,
    };
  });
  const warning = isDemo ? ['# Simulated data from a demo.'] : [];

  const python = files.flatMap(({ url, name, depths }) => [
    '',
    `${name} = pd.read_csv("${url}")`,
    `${name}[${TIME}] = pd.to_datetime(${name}[${TIME}], utc=True, format="ISO8601")`,
    ...(depths
      ? [`${name} = ${name}[${name}[${DEPTH}].between(${depths.minDepth}, ${depths.maxDepth})]`]
      : []),
    `print(${name})`,
  ]);
  const r = files.flatMap(({ url, name, depths }) => [
    `${name} <- read.csv("${url}", check.names = FALSE)`,
    ...(depths
      ? [
          `${name} <- subset(${name}, \`depth (m)\` >= ${depths.minDepth} & \`depth (m)\` <= ${depths.maxDepth})`,
        ]
      : []),
    `head(${name})`,
  ]);

  return {
    api: urlOf('v2/obs', {
      obsDatasetId: datasetIds.join(),
      parameterIds: sources.map(({ parameterId }) => parameterId).join(),
      ...range,
      ...sources.find(({ depthRange }) => depthRange)?.depthRange,
      includeQartod: true,
    }),
    python: [...warning, 'import pandas as pd', ...python].join('\n'),
    r: [...warning, ...r].join('\n'),
  };
}
