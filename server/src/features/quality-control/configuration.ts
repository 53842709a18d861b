import type { QartodConfiguration, QartodOverrides } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { isInsider, type Viewer } from '../access';
import { listParameters, PARAMETER_CONFIGURATIONS } from '../parameters';
import { getPlatform } from '../platforms';
import { listOverrides, rulesFor } from '../quality';

/** An override would give away a hidden parameter, so outsiders get only those of what they see. */
export async function visibleOverrides(
  db: Db,
  viewer: Viewer,
  platformId: number,
): Promise<QartodOverrides> {
  const platform = await getPlatform(db, viewer, platformId);
  const overrides = await listOverrides(db, platformId);
  if (isInsider(viewer, platform.organization_id)) return overrides;

  const parameters = await listParameters(db, viewer, { platformIds: [platformId] });
  const names = new Set(parameters.map((parameter) => parameter.standard_name));

  return Object.fromEntries(Object.entries(overrides).filter(([name]) => names.has(name)));
}

export function toConfiguration(overrides: QartodOverrides = {}): QartodConfiguration {
  const configuration: QartodConfiguration = {};

  for (const { name_vocabulary, standard_name: name } of PARAMETER_CONFIGURATIONS) {
    (configuration[name_vocabulary] ??= {})[name] = rulesFor(name, overrides[name]).limits;
  }
  return configuration;
}
