import pLimit from 'p-limit';
import { MODEL_NAMES, loadPublished, type Mesh, type ModelName } from '../../forecast';
import type { Dataset } from '../../../infra/netcdf/dataset';
import { connect } from '../connect';
import type { Feed } from '../feed';
import { scheduleTasks, type Task } from '../schedule';
import { fetchRun } from './fetch-run';
import { followModel } from './follow-model';
import { meshOf } from './meshes';
import { refusalIn } from './opendap-text';
import type { WantedRun } from './plan';

/** NOAA's lake models. It keeps no cursor: the published runs say what is left to do. */
export const glofsFeed: Feed = {
  name: 'glofs',

  async open(context) {
    const { db, blobs, settings } = context.services;
    const client = connect(settings, {
      baseUrl: settings.glofsUrl,
      readFailure: (status, text) => ({ isEmpty: status === 404, message: refusalIn(text) }),
    });
    const followers = MODEL_NAMES.map((model) => followModel(context, client, model));

    // In turn, so that two runs of a model do not both fetch its mesh.
    const inTurn = pLimit(1);
    const loadMesh = (model: ModelName, file: Dataset): Promise<Mesh> =>
      inTurn(meshOf, blobs, model, file);

    function toTask(run: WantedRun): Task {
      return {
        name: run.id,
        dueAt: 0,
        pending: run.files.length,
        run: () => fetchRun(context, { client, loadMesh }, run),
      };
    }

    return scheduleTasks(context, async () => {
      const published = await loadPublished(db);
      const wanted = followers.map((follower) => follower.wanted(published));
      const newest = wanted.flatMap((runs) => runs.slice(0, 1));
      const past = wanted.flatMap((runs) => runs.slice(1)).sort((a, b) => b.cycle - a.cycle);

      return [...followers.map(({ poll }) => poll()), ...[...newest, ...past].map(toTask)];
    });
  },
};
