import type { ColumnReport } from '@tern/shared/contract';
import { findParameterKind } from '../../parameters';
import { parseNumber } from '../cells/numbers';
import { parseHeading, roleOf } from '../columns/heading';
import { IGNORED_BY_MAPPING, type MappingOf } from '../columns/mapping';
import type { Clues, Setting } from '../columns/clues';
import { findMeasure, isMeasure, type Measure } from '../columns/measure';
import { squash, VALUE_NAMES, WATER_TEMPERATURE } from '../columns/vocabulary';
import { FileRefusal } from '../refusal';
import type { Cell } from '../sources/table';
import { leaveOut, takeRole, type Column } from './columns';
import { Fault } from './fault';

/** A column of values. In a long table, what it measures changes from row to row. */
export interface ValueColumn {
  column: Column;
  qualifier?: Column;
  /** An earlier column of the same parameter, whose empty cells this one fills. */
  standsInFor?: Column;
  measureIn(cells: Cell[]): Measure | Fault | undefined;
}

export interface Layout {
  values: ValueColumn[];
  isLong: boolean;
  /** One for each parameter of a long table, as it is met. */
  parameters: ColumnReport[];
}

interface TableTraits {
  isSamples: boolean;
  hasDepthColumn: boolean;
  /** Its column of depths has a unit, and so can be read. */
  hasRowDepths: boolean;
}

const MAX_PARAMETER_NAMES = 2000;
const WEATHER = /^(wind_|air_|dew_|relative_humidity)/;

function settingOf(clues: Clues[], hasDepthColumn: boolean): Setting {
  const names = clues
    .map(findMeasure)
    .flatMap((found) => (isMeasure(found) ? found.standardName : (found.standard_name ?? [])));
  const atDepths = clues.filter(({ name }) => parseHeading(name).depthMeters !== undefined);
  const isSubmerged = (name: string): boolean => findParameterKind(name)?.submerged ?? false;

  return {
    hasWater: hasDepthColumn || atDepths.length > 1 || names.some(isSubmerged),
    hasWeather: names.some((name) => WEATHER.test(name)),
    hasAirTemperature: names.includes('air_temperature'),
    hasWaterTemperature: names.includes(WATER_TEMPERATURE) && atDepths.length === 0,
  };
}

function cluesOf(column: Column): Clues {
  const { name, unitCell, mapping, sample, statedDepth, missing } = column;
  const sizes = sample.map((cell) => parseNumber(cell, () => 'point')).filter((one) => one <= 360);

  return { name, unit: unitCell, mapping, statedDepth, missing, largest: Math.max(0, ...sizes) };
}

function qualifierOf(column: Column, columns: Column[], isOnly: boolean): Column | undefined {
  const own = [column.name, parseHeading(column.name).words].map(
    (name) => `${squash(name)}qualifier`,
  );
  const all = columns.filter(({ role }) => role === 'qualifier');
  const found =
    all.find(({ name }) => own.includes(squash(parseHeading(name).words))) ??
    all.find(({ name, mapping }) => isOnly && (mapping?.role ?? roleOf(name).role));

  return found && takeRole([found], 'qualifier');
}

function addNote({ report }: Measure, note: string): void {
  report.note = report.note ? `${report.note} ${note}` : note;
}

function noteSurface(measure: Measure): void {
  if (!measure.isSubmerged || measure.depthMeters !== undefined) return;

  measure.report.depth = 0;
  addNote(measure, 'With no depth given, it is taken at the surface.');
}

function wideLayout(columns: Column[], table: TableTraits): Layout {
  const { isSamples, hasDepthColumn, hasRowDepths } = table;
  const candidates = columns.filter(({ role }) => role === 'value');
  const setting = settingOf(candidates.map(cluesOf), hasDepthColumn);
  const found = candidates.map((column) => ({
    column,
    measure: findMeasure({ ...cluesOf(column), setting, hasRowDepths }),
  }));
  const isOnly = found.filter(({ measure }) => isMeasure(measure)).length === 1;
  const firsts = new Map<string, Column>();
  const values: ValueColumn[] = [];

  for (const { column, measure } of found.sort(
    (a, b) => Number(!a.column.mapping) - Number(!b.column.mapping),
  )) {
    column.report = isMeasure(measure) ? measure.report : measure;
    if (!isMeasure(measure)) continue;

    const depth = measure.depthMeters ?? (hasDepthColumn ? 'own' : 0);
    const key = `${measure.standardName} ${depth}`;
    const first = firsts.get(key);

    // Two instruments take turns in a table of samples. On a buoy they are two sensors, not to be mixed.
    if (first && (!isSamples || values.some(({ standsInFor }) => standsInFor === first))) {
      leaveOut(
        column,
        `"${first.name}" already gives ${measure.standardName}. Map this one to another name or depth.`,
      );
      continue;
    }

    if (first) addNote(measure, `Read where "${first.name}" is empty.`);
    else firsts.set(key, column);

    if (!hasDepthColumn) noteSurface(measure);
    values.push({
      column,
      standsInFor: first,
      qualifier: qualifierOf(column, columns, isOnly),
      measureIn: () => measure,
    });
  }
  return { values, isLong: false, parameters: [] };
}

function longLayout(
  columns: Column[],
  column: Column,
  mappingOf: MappingOf,
  { setting, hasRowDepths }: Pick<Clues, 'setting' | 'hasRowDepths'>,
): Layout {
  const names = takeRole(columns, 'parameter');
  const units = takeRole(columns, 'unit');
  const { words, brackets } = parseHeading(column.name);
  const columnUnit = column.unitCell || brackets[0] || VALUE_NAMES.get(squash(words));
  const { statedDepth, missing } = column;
  const hasDepthColumn = columns.some(({ role }) => role === 'depth' || role === 'height');
  const known = new Map<string, Measure | undefined>();
  const parameters: ColumnReport[] = [];

  function learn(name: string, unit: string): Measure | undefined {
    const own = names ? mappingOf(name) : undefined;
    const mapping = names
      ? { unit: column.mapping?.unit, overrule: column.mapping?.overrule, ...own }
      : column.mapping;
    const clues = { name, mapping, setting, statedDepth, missing, hasRowDepths };
    const read = findMeasure({ ...clues, unit: unit || columnUnit });
    const found: Measure | ColumnReport =
      mapping?.role === 'ignore' ? { name, role: 'ignore', reason: IGNORED_BY_MAPPING } : read;

    if (isMeasure(found) && !hasDepthColumn) noteSurface(found);
    parameters.push(isMeasure(found) ? found.report : found);
    return isMeasure(found) ? found : undefined;
  }

  function measureIn(cells: Cell[]): Measure | Fault | undefined {
    const name = names ? String(cells[names.index] ?? '').slice(0, 200) : column.name;
    const unit = units ? String(cells[units.index] ?? '').slice(0, 100) : '';
    const key = `${name}\n${unit}`;

    if (name === '') return new Fault('has no parameter');
    if (!known.has(key)) {
      if (known.size >= MAX_PARAMETER_NAMES) {
        throw new FileRefusal(
          'too-large',
          `The file names more than ${MAX_PARAMETER_NAMES} parameters.`,
        );
      }
      known.set(structuredClone(key), learn(structuredClone(name), structuredClone(unit)));
    }
    return known.get(key);
  }

  for (const other of columns.filter(({ role }) => role === 'value')) {
    if (other !== column)
      leaveOut(other, `This is a long table, whose values are in "${column.name}".`);
  }
  column.report = { name: column.name, role: 'value', note: 'Each row says what it measures.' };

  return {
    values: [{ column, qualifier: qualifierOf(column, columns, true), measureIn }],
    isLong: true,
    parameters,
  };
}

function findLongColumn(columns: Column[]): Column | undefined {
  const has = (wanted: Column['role']): boolean => columns.some(({ role }) => role === wanted);
  const values = columns.filter(({ role }) => role === 'value');
  const sole = values.length === 1 ? values[0] : undefined;

  if (!has('parameter')) return has('unit') ? sole : undefined;
  return (
    values.find(({ mapping }) => mapping?.role === 'value' && !mapping.standard_name) ??
    values.find(({ name }) => VALUE_NAMES.has(squash(parseHeading(name).words))) ??
    sole
  );
}

/** Wide, with a column for each parameter, or long, with a row for each reading. */
export function findLayout(columns: Column[], mappingOf: MappingOf, table: TableTraits): Layout {
  const long = findLongColumn(columns);
  const names = new Set(columns.find(({ role }) => role === 'parameter')?.sample);
  const clues = [...names].map((name) => ({ name: String(name) }));
  const layout = long
    ? longLayout(columns, long, mappingOf, {
        ...table,
        setting: settingOf(clues, table.hasDepthColumn),
      })
    : wideLayout(columns, table);

  for (const column of columns) {
    if (
      ['parameter', 'unit', 'qualifier'].includes(column.role) &&
      column.report.role === 'ignore'
    ) {
      leaveOut(column, 'It is not clear which column of values it describes.');
    }
  }
  return layout;
}
