import type { Parameter, ParameterConfiguration, ParameterGroup } from '@tern/shared/contract';
import { publicQuery, type ApiQuery } from '@tern/shared/runtime';

const CATALOGUE = { fixed: true, table: 'parameterConfigurations' };

export function parameterConfigurationsQuery(): ApiQuery<ParameterConfiguration[]> {
  return publicQuery('v1/parameter-configurations', {}, CATALOGUE);
}

export function parameterGroupsQuery(): ApiQuery<ParameterGroup[]> {
  return publicQuery('v1/parameter-configurations/groups', {}, CATALOGUE);
}

export function parametersQuery(platformId: number): ApiQuery<Parameter[]> {
  return publicQuery('v1/parameters', { platformId }, { table: 'parameters' });
}
