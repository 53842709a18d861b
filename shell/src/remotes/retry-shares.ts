import {
  registerGlobalPlugins,
  registerPlugins,
  type ModuleFederationRuntimePlugin,
} from '@module-federation/runtime';

const plugin: ModuleFederationRuntimePlugin = {
  name: 'retry-shares',
  errorLoadShare({ pkgName, origin }) {
    for (const share of Object.values(origin.shareScopeMap.default?.[pkgName] ?? {})) {
      if (!share.loaded) share.loading = null;
    }
  },
};

/** Federation keeps the promise of a shared part that failed to arrive, so no Retry would refetch it. */
export function allowSharesToRetry(): void {
  registerPlugins([plugin]);
  registerGlobalPlugins([plugin]);
}
