import type { ParameterConfiguration, ParameterGroup } from '@tern/shared/contract';
import { toCanonical } from '@tern/shared/domain';
import { unitRelativeTo } from '../units';
import { QUANTITIES, type Entry, type Span } from './entry';
import { GROUPS, type Group } from './groups';

export type { Span } from './entry';

/** Everything known about one standard name. Spans are in its canonical unit. */
export interface ParameterKind {
  configuration: ParameterConfiguration;
  /** Whether its readings have a depth. */
  submerged: boolean;
  failSpan?: Span;
  suspectSpan?: Span;
}

/** What people look for first. The rest follow group by group. */
const LEADING = [
  'sea_water_temperature',
  'wind_speed',
  'sea_surface_wave_significant_height',
  'air_temperature',
  'wind_speed_of_gust',
  'air_pressure_at_mean_sea_level',
];

function toKind(entry: Entry, group: Group): ParameterKind {
  const unitIds = QUANTITIES[entry.quantity];
  const [canonical, metric, imperial] = unitIds;
  const written = unitRelativeTo(metric, canonical);
  const inCanonical = (span?: Span): Span | undefined =>
    span && [toCanonical(span[0], written), toCanonical(span[1], written)];
  const [min = null, max = null] =
    inCanonical(entry.alerts)?.map((end) => Number(end.toPrecision(12))) ?? [];

  const submerged = entry.submerged ?? group.submerged ?? false;

  return {
    submerged,
    failSpan: inCanonical(entry.fail),
    suspectSpan: inCanonical(entry.suspect),
    configuration: {
      standard_name: entry.name,
      name_vocabulary: entry.vocabulary ?? 'cf',
      display_name: { en: entry.label },
      group_name: group.name,
      canonical_unit_id: canonical,
      preferred_metric_unit_id: metric,
      preferred_imperial_unit_id: imperial,
      alerts: { threshold_min: min, threshold_max: max },
      units: [...new Set(unitIds)].map((id) => unitRelativeTo(id, canonical)),
      submerged: submerged || undefined,
      sense: entry.sense,
      direction_standard_name: entry.direction,
      parent_standard_name: entry.parent,
    },
  };
}

function rank({ configuration }: ParameterKind): number {
  const place = LEADING.indexOf(configuration.standard_name);

  return place < 0 ? LEADING.length : place;
}

const KINDS = new Map(
  GROUPS.flatMap((group) => group.entries.map((entry) => toKind(entry, group)))
    .sort((a, b) => rank(a) - rank(b))
    .map((kind) => [kind.configuration.standard_name, kind]),
);

export function findParameterKind(standardName: string): ParameterKind | undefined {
  return KINDS.get(standardName);
}

/** In display order. */
export const PARAMETER_CONFIGURATIONS: ParameterConfiguration[] = [...KINDS.values()].map(
  (kind) => kind.configuration,
);

export const PARAMETER_GROUPS: ParameterGroup[] = GROUPS.map((group) => ({
  group_name: group.name,
  display_name: { en: group.label },
  parameter_standard_names: group.entries.map((entry) => entry.name),
  hidden: group.hidden ?? false,
  icon: group.icon,
  selectedColor: group.colors[0],
  unSelectedColor: group.colors[1],
}));
