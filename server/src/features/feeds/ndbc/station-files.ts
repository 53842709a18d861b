import pLimit from 'p-limit';
import { readTable, toSeries } from '../../readers';
import type { Task } from '../schedule';
import {
  EXTENSIONS,
  afterFetch,
  filePath,
  nextStep,
  type Extension,
  type FileState,
  type Length,
  type Outcome,
} from './file-plan';
import type { Parts } from './newest-rows';
import { reportProblems } from '../problems';
import { withSteadyDepth } from './sensor-depth';
import type { Station } from './stations';

const CURSOR = 'file/';

/** Lists the next fetch of each station's files: every station's 5 days before any one's 45. */
export async function followStationFiles(
  { context, download, directory, platforms }: Parts,
  heardAt: ReadonlyMap<string, number>,
): Promise<() => Task[]> {
  const { cursors, report, now } = context;
  const states = await cursors.load<FileState>(CURSOR);

  // The embedded database has one connection, where each query of a visitor's waits behind every
  // writer. So one file is stored while the next is fetched.
  const inTurn = pLimit(1);

  async function fetchFile(station: Station, extension: Extension, length: Length): Promise<void> {
    const key = `${station.id}.${extension}`;
    const path = filePath(station.id, extension, length);
    const before = states.get(key);
    const reply = await download(path, before?.etags[length]);

    let sensorDepthMeters = before?.sensorDepthMeters;
    let outcome: Outcome;

    if (reply.kind === 'content') {
      const steady = withSteadyDepth(readTable(reply.body.toString()), sensorDepthMeters);
      const refusals = await inTurn(() => {
        context.signal.throwIfAborted();
        return platforms.store(station, toSeries(steady.table));
      });
      const times = steady.table.rows.map((row) => row.time);

      await reportProblems(report, path, [...steady.table.problems, ...refusals]);
      sensorDepthMeters = steady.sensorDepthMeters;
      outcome = { kind: 'stored', etag: reply.etag, times };
    } else {
      outcome = reply;
    }

    const state = { ...afterFetch(before, length, outcome, now()), sensorDepthMeters };
    await cursors.save(CURSOR + key, state);
    states.set(key, state);

    if (state.exists) await report.success();
  }

  function plan(station: Station, extension: Extension): Task & { length: Length } {
    const { id, isListedActive } = station;
    const state = states.get(`${id}.${extension}`);
    const step = nextStep({ extension, state, isListedActive, heardAt: heardAt.get(id) }, now());

    return {
      ...step,
      name: filePath(id, extension, step.length),
      run: () => fetchFile(station, extension, step.length),
    };
  }

  return () => {
    const stations = [...directory.stations.values()];
    const working = stations.filter(
      ({ id, isListedActive }) => isListedActive || platforms.has(id),
    );
    const tasks = EXTENSIONS.flatMap((extension) =>
      (extension === 'txt' ? stations : working).map((station) => plan(station, extension)),
    );

    return tasks.sort((a, b) => Number(a.length === 'history') - Number(b.length === 'history'));
  };
}
