import type {
  ColumnMapping,
  ColumnReport,
  ColumnRole,
  FileMapping,
  ParameterConfiguration,
} from '@tern/shared/contract';

/** A column as the form shows it: what the server read, with what has been chosen since. */
export interface Column {
  report: ColumnReport;
  /** What is chosen here, or else remembered from an earlier file. */
  mapping: ColumnMapping;
  role: ColumnRole;
  parameter?: ParameterConfiguration;
  unit?: string;
  depthMeters?: number;
}

export function mappingOf(
  mapping: FileMapping | undefined,
  name: string,
): ColumnMapping | undefined {
  return Object.entries(mapping ?? {}).find(
    ([key]) => key.toLowerCase() === name.toLowerCase(),
  )?.[1];
}

export function toColumn(
  report: ColumnReport,
  chosen: ColumnMapping | undefined,
  remembered: ColumnMapping | undefined,
  parameters: readonly ParameterConfiguration[],
): Column {
  const mapping = chosen ?? remembered ?? {};
  // A column that lacks only its unit or depth is reported as left out.
  const name = chosen?.role ? undefined : (chosen?.standard_name ?? report.standard_name);
  const parameter = parameters.find(({ standard_name }) => standard_name === name);
  const isAsRead = name === report.standard_name;

  return {
    report,
    mapping,
    role: chosen?.role ?? (parameter ? 'value' : report.role),
    parameter,
    unit: chosen?.unit ?? (isAsRead ? report.unit : undefined) ?? mapping.unit,
    depthMeters: chosen?.depth ?? report.depth,
  };
}

export function withParameter(column: Column, parameter: ParameterConfiguration): ColumnMapping {
  const { unit, depth, ...rest } = column.mapping;

  return {
    ...rest,
    role: undefined,
    standard_name: parameter.standard_name,
    unit: parameter.units.some(({ id }) => id === unit) ? unit : undefined,
    depth: parameter.submerged && depth,
  };
}

/** To change what the file itself states is to say that the file is wrong. */
export function withValues(
  column: Column,
  values: Pick<ColumnMapping, 'unit' | 'depth'>,
): ColumnMapping {
  const { mapping, report, parameter } = column;
  const contradicts = (key: 'unit' | 'depth'): boolean =>
    mapping[key] === undefined &&
    values[key] !== undefined &&
    report[key] !== undefined &&
    values[key] !== report[key];

  return {
    ...mapping,
    ...(parameter
      ? { role: undefined, standard_name: parameter.standard_name }
      : { role: column.role }),
    ...values,
    overrule: mapping.overrule || contradicts('unit') || contradicts('depth') || undefined,
  };
}

const MAX_DEPTH_METERS = 11_000;

/** Undefined unless the text is a number from the surface to the deepest sea. */
export function readDepth(text: string): number | undefined {
  const plain = text.trim().replace(',', '.');
  const depth = Number(plain);

  return /^(\d+\.?\d*|\.\d+)$/.test(plain) && depth <= MAX_DEPTH_METERS ? depth : undefined;
}
