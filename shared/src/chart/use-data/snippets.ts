import type { QueryParams } from '@tern/shared/runtime';
import { wholeFiles, type NamedSource } from './whole-files';

export interface DataView {
  sources: readonly NamedSource[];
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
  const whole = wholeFiles(sources, range);
  const files = whole.map(({ id, own, path, params }) => ({
    url: urlOf(path, params),
    name: whole.length > 1 ? `readings_${id}` : 'readings',
    depths: own.find(({ depthRange }) => depthRange)?.depthRange,
  }));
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
      obsDatasetId: whole.map(({ id }) => id).join(),
      parameterIds: sources.map(({ parameterId }) => parameterId).join(),
      ...range,
      ...sources.find(({ depthRange }) => depthRange)?.depthRange,
      includeQartod: true,
    }),
    python: [...warning, 'import pandas as pd', ...python].join('\n'),
    r: [...warning, ...r].join('\n'),
  };
}
