import type { Parameter } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { OPERATOR } from '../access';
import {
  compareReadings,
  dayKey,
  editDays,
  groupBy,
  loadDays,
  rangeOf,
  type Changes,
  type DayPart,
  type Reading,
} from '../observations';
import { findParameterKind, listParameters, type NewSensor, type Sensor } from '../parameters';
import {
  beside,
  DERIVED,
  EASTWARD,
  fromComponents,
  NORTHWARD,
  withDerived,
  type Formula,
} from './currents';

function componentPairs<T extends Sensor>(sensors: T[]): [east: T, north: T][] {
  return sensors.flatMap((east): [T, T][] => {
    const north = east.standard_name === EASTWARD && beside(sensors, east, NORTHWARD);

    return north ? [[east, north]] : [];
  });
}

/** The speeds and directions that these sensors' components call for. One hidden hides them. */
export function missingCurrents(sensors: NewSensor[]): NewSensor[] {
  return componentPairs(sensors).flatMap(([east, north]) =>
    Object.keys(DERIVED)
      .filter((name) => !beside(sensors, east, name))
      .map((name) => ({
        standard_name: name,
        name_vocabulary: findParameterKind(name)?.configuration.name_vocabulary ?? 'cf',
        depth: east.depth,
        profiling: east.profiling,
        hide_in_ui: Boolean(east.hide_in_ui) || Boolean(north.hide_in_ui),
      })),
  );
}

/** A range of one day in which a current meter's readings changed. */
interface Task {
  day: number;
  start: number;
  end: number;
  componentIds: number[];
  targets: { parameterId: number; formula: Formula }[];
}

function findTasks(parameters: Parameter[], changed: readonly DayPart[]): Task[] {
  return componentPairs(parameters).flatMap((pair) => {
    const componentIds = pair.map(({ parameter_id }) => parameter_id);
    const targets = Object.entries(DERIVED).flatMap(([name, formula]) => {
      const target = beside(parameters, pair[0], name);

      return target ? { parameterId: target.parameter_id, formula } : [];
    });
    const ids = [...componentIds, ...targets.map(({ parameterId }) => parameterId)];
    const own = changed.filter(({ parameterId }) => ids.includes(parameterId));

    return [...groupBy(own, (part) => part.day)].map(([day, parts]) => {
      const ranges = parts.map(rangeOf);
      const start = Math.min(...ranges.map((range) => range.start));
      const end = Math.max(...ranges.map((range) => range.end));

      return { day, start, end, componentIds, targets };
    });
  });
}

/** Brings derived speeds and directions in line with their components, wherever either changed. */
export async function deriveCurrents(
  trx: Db,
  platformId: number,
  changed: readonly DayPart[],
): Promise<Changes> {
  const parameters = await listParameters(trx, OPERATOR, { platformIds: [platformId] });
  const tasks = findTasks(parameters, changed);
  if (tasks.length === 0) return { written: [], removed: [] };

  const ranges = tasks.flatMap((task) =>
    task.componentIds.map((id) => ({ ...task, parameterId: id })),
  );
  const days = new Map((await loadDays(trx, ranges)).map((day) => [dayKey(day), day.readings]));

  const edits = tasks.flatMap(({ day, start, end, componentIds, targets }) => {
    const isInRange = ({ time }: Reading): boolean => time >= start && time <= end;
    const [east = [], north = []] = componentIds.map((parameterId) =>
      days.get(dayKey({ parameterId, day }))?.filter(isInRange),
    );

    return targets.map(({ parameterId, formula }) => ({
      parameterId,
      start,
      end,
      apply: (stored: readonly Reading[]) =>
        withDerived(stored.filter(isInRange), fromComponents(east, north, formula))
          .concat(stored.filter((reading) => !isInRange(reading)))
          .sort(compareReadings),
    }));
  });

  return editDays(trx, edits, Date.now() / 1000);
}
