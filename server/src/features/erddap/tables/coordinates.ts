import { platformTypeGroup } from '@tern/shared/domain';
import { SIMULATED, type Row, type Series } from '../../exports';
import { depthsOf, type Dataset } from '../datasets';
import { TIME_UNITS, type Attributes, type Cell, type Column } from './table';

/** A column of a platform's table. */
export interface Variable extends Column {
  /** The sensors that it is read from. Coordinates and labels have none. */
  series?: readonly Series[];
  read(row: Row, shown: ReadonlySet<string>): Cell;
}

export function isMoving({ platform }: Dataset): boolean {
  return platformTypeGroup(platform.platform_type) === 'moving';
}

function axis(name: string, letter: string, kind: string, units: string): Attributes {
  return {
    _CoordinateAxisType: kind,
    axis: letter,
    ioos_category: name === 'time' ? 'Time' : 'Location',
    long_name: name.charAt(0).toUpperCase() + name.slice(1),
    standard_name: name,
    units,
  };
}

function place(dataset: Dataset, name: 'latitude' | 'longitude', about: Attributes): Variable {
  const isConstant = !isMoving(dataset);
  const fixed = dataset.platform[name];

  return {
    name,
    type: 'double',
    isConstant,
    attributes: { ...about, actual_range: isConstant ? [fixed, fixed] : undefined },
    read: ({ position }) => position?.[name] ?? null,
  };
}

function depth({ series }: Dataset): Variable {
  const depths = depthsOf(series);
  const isFixed = depths.length > 0 && !series.some(({ profiling }) => profiling);

  return {
    name: 'depth',
    type: 'double',
    attributes: {
      ...axis('depth', 'Z', 'Height', 'm'),
      _CoordinateZisPositive: 'down',
      actual_range: isFixed ? [Math.min(...depths), Math.max(...depths)] : undefined,
      comment: 'Of the underwater variables. The others stand in the row of the shallowest sensor.',
      positive: 'down',
    },
    read: ({ depthMeters }) => depthMeters,
  };
}

export function coordinates(dataset: Dataset): Variable[] {
  return [
    {
      name: 'time',
      type: 'double',
      attributes: { ...axis('time', 'T', 'Time', TIME_UNITS), time_origin: '01-JAN-1970 00:00:00' },
      read: ({ time }) => time,
    },
    place(dataset, 'latitude', axis('latitude', 'Y', 'Lat', 'degrees_north')),
    place(dataset, 'longitude', axis('longitude', 'X', 'Lon', 'degrees_east')),
    depth(dataset),
  ];
}

function label(name: string, text: string, about: Attributes): Variable {
  const attributes = { ioos_category: 'Identifier', ...about };

  return { name, type: 'String', isConstant: true, attributes, read: () => text };
}

const DATE_ONLY: Variable = {
  name: 'date_only',
  type: 'byte',
  attributes: {
    comment: "1 where only a sample's date is known. Its time is then given as 12:00 UTC.",
    ioos_category: 'Time',
    long_name: 'Date only',
  },
  read: ({ isDateOnly }) => Number(isDateOnly),
};

const DATA_KIND = label('data_kind', SIMULATED, { long_name: 'Simulated. Not real conditions.' });

export function labels(dataset: Dataset): Variable[] {
  const { org_platform_id: id, platform_name: name } = dataset.platform;
  const role = isMoving(dataset) ? 'trajectory_id' : 'timeseries_id';

  return [
    label('platform', id, { cf_role: role, long_name: 'Platform id' }),
    label('platform_name', name, { long_name: 'Platform name' }),
    ...(dataset.hasDateOnlySamples ? [DATE_ONLY] : []),
    ...(dataset.isSimulated ? [DATA_KIND] : []),
  ];
}
