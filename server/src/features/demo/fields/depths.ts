import { GREAT_LAKES, waterName, type GreatLake } from '@tern/shared/domain';
import { Thread } from '../../../infra/worker-calls';
import { digestOf, type DepthSource, type Depths } from '../../bathymetry';
import type { DemoFieldCalls } from './demo-fields.worker';

/** The lakes' invented beds, made when they are first asked for. */
export function demoDepths(): Depths {
  const thread = new Thread<DemoFieldCalls>('demo-fields');
  let made: DepthSource[] | undefined;

  async function simulate(lake: GreatLake): Promise<DepthSource> {
    const { bytes, ...grid } = await thread.call('simulateBed', lake);
    const name = waterName(lake);

    return { ...grid, kind: 'demo', name, digest: digestOf(bytes), load: async () => bytes };
  }

  return {
    sources: async () => (made ??= await Promise.all(GREAT_LAKES.map(simulate))),
    close: () => thread.close(),
  };
}
