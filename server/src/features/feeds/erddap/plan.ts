import type { ErddapRequest, ErddapVariable } from '@tern/shared/contract';
import { findParameterKind, readUnit } from '../../parameters';
import { findStandardName } from '../../readers';
import { numbersOf, rangeOf, type Info, type Variable } from './info';
import { asVertical, findVertical, type Vertical } from './vertical';

export type Choices = ErddapRequest['variables'];
type Choice = NonNullable<Choices[string]>;

/** How one variable is read. */
export interface Measured {
  variable: Variable;
  standardName: string;
  unit: string;
  /** Fixed metres, a variable, or null in the air. */
  depth: number | Vertical | null;
  /** The provider's QARTOD aggregate. */
  flag?: Variable;
}

export interface Plan {
  latitude?: Variable;
  longitude?: Variable;
  station?: Variable;
  measured: Measured[];
  /** Every variable, as a site admin is shown it. */
  variables: ErddapVariable[];
}

/** CF writes practical salinity as a bare ratio. */
const SALINITY_UNITS = /^(1|1e-0?3|0?\.001)$/i;
const FLAG_NAME = /_(qc_agg|aggregate|aggregate_test)$/;

export function findStation({ variables }: Info): Variable | undefined {
  return variables.find(({ attributes }) =>
    /^(timeseries|trajectory)_id$/.test(attributes.cf_role ?? ''),
  );
}

function flagOf({ name, attributes }: Variable, all: Variable[]): Variable | undefined {
  const ancillary = attributes.ancillary_variables?.split(/[\s,]+/) ?? [];

  return all.find(
    (other) =>
      other.isNumeric &&
      ((FLAG_NAME.test(other.name) && other.name.replace(FLAG_NAME, '') === name) ||
        (ancillary.includes(other.name) &&
          other.attributes.standard_name === 'aggregate_quality_flag')),
  );
}

function depthOf(
  variable: Variable,
  all: Variable[],
  shared: Vertical | undefined,
): number | Vertical {
  const { name, attributes } = variable;
  const own = all.find((other) => [`${name}_depth`, `${name}_fixed_depth`].includes(other.name));
  const [stated] = numbersOf(attributes.sensor_depth ?? attributes.depth);
  const [shallowest, deepest] = rangeOf(shared?.variable) ?? [];

  if (own) return asVertical(own);
  if (stated !== undefined && stated >= 0 && shallowest === deepest) return stated;
  return (attributes.standard_name ?? name) === 'sea_surface_temperature' ? 0 : (shared ?? 0);
}

/** Or the reason why it cannot be read. A unit or a meaning is never guessed. */
function measure(
  variable: Variable,
  choice: Choice,
  all: Variable[],
  shared?: Vertical,
): Measured | string {
  const { name, attributes } = variable;
  const given = choice.standard_name ?? attributes.standard_name;
  const kind = findParameterKind(findStandardName(given ?? name) ?? '');

  if (!variable.isNumeric) return 'it holds text';
  if (!kind)
    return given ? `its standard name, ${given}, is not in the catalog` : 'it has no standard name';

  const { standard_name: standardName, canonical_unit_id: canonicalId } = kind.configuration;
  const spelling = choice.unit ?? attributes.units ?? (canonicalId === 'ph' ? 'ph' : undefined);

  if (spelling === undefined) return 'it has no unit';

  const isSalinity = canonicalId === 'psu' && SALINITY_UNITS.test(spelling);
  const unit = readUnit(isSalinity ? 'psu' : spelling, canonicalId);
  const depth = kind.submerged ? (choice.depth ?? depthOf(variable, all, shared)) : null;

  if ('reason' in unit) return `its unit, ${spelling}, ${unit.reason}`;
  if (typeof depth === 'object' && depth && depth.scale === undefined) {
    return `its depth, ${depth.variable.name}, lacks a unit of length or the attribute positive`;
  }
  return { variable, standardName, unit: unit.id, depth, flag: flagOf(variable, all) };
}

export function verticalOf({ depth }: Measured): Vertical | undefined {
  return typeof depth === 'object' && depth !== null ? depth : undefined;
}

const sensorOf = (one: Measured): string =>
  JSON.stringify([one.standardName, verticalOf(one)?.variable.name ?? one.depth]);

/** Decides how each variable is read, from its attributes and a site admin's choices. */
export function planDataset(info: Info, choices: Choices, isProfiling: boolean): Plan {
  const all = info.variables;
  const named = (name: string): Variable | undefined => all.find((one) => one.name === name);
  const chosen = new Map(Object.entries(choices));
  const shared = findVertical(all, isProfiling);
  const [latitude, longitude, station] = [named('latitude'), named('longitude'), findStation(info)];
  const roles = new Map<Variable | undefined, ErddapVariable['role']>([
    [named('time'), 'time'],
    [latitude, 'latitude'],
    [longitude, 'longitude'],
    [station, 'station'],
    [shared?.variable, 'depth'],
  ]);

  function read(variable: Variable): Measured | string {
    const choice = chosen.get(variable.name);

    return choice === null
      ? 'it was left out by choice'
      : measure(variable, choice ?? {}, all, shared);
  }

  const outcomes = new Map(all.filter((one) => !roles.has(one)).map((one) => [one, read(one)]));
  const readable = [...outcomes.values()].filter((outcome) => typeof outcome !== 'string');

  for (const one of readable) {
    roles.set(one.flag, 'flag').set(verticalOf(one)?.variable, 'depth');
  }

  const candidates = readable.filter(({ variable }) => !roles.has(variable));
  const measured = candidates.filter((one) => {
    const rival = candidates.find((other) => other !== one && sensorOf(other) === sensorOf(one));

    if (rival) {
      outcomes.set(
        one.variable,
        `${rival.variable.name} is also ${one.standardName}; leave one out, or give each its own name or depth`,
      );
    }
    return !rival;
  });

  function describe(variable: Variable): ErddapVariable {
    const outcome = roles.has(variable) ? undefined : outcomes.get(variable);
    const reading = typeof outcome === 'object' ? outcome : undefined;

    return {
      name: variable.name,
      role: roles.get(variable) ?? (reading ? 'reading' : 'unused'),
      standard_name: reading?.standardName ?? null,
      unit: reading?.unit ?? null,
      depth: typeof reading?.depth === 'number' ? reading.depth : null,
      depth_variable: (reading && verticalOf(reading)?.variable.name) ?? null,
      reason: typeof outcome === 'string' ? outcome : null,
    };
  }

  return { latitude, longitude, station, measured, variables: all.map(describe) };
}

/** The constraint that picks one station out of a dataset. */
export function stationConstraints(
  variable: Variable | undefined,
  station: string | null,
): string[] {
  if (station === null) return [];
  if (!variable) throw new Error('the dataset does not say which variable names its stations');
  return [`${variable.name}=${variable.isNumeric ? Number(station) : JSON.stringify(station)}`];
}
