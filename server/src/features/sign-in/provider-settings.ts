import { variableName, type SettingName, type Settings } from '../../infra/settings';

export interface OutsideProvider {
  issuer: string;
  clientId: string;
  audience: string;
}

export interface FederatedProvider {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  name: string;
}

function needed(settings: Settings, name: SettingName, by: SettingName): string {
  const value = settings[name];
  if (typeof value === 'string') return value;

  throw new Error(`${variableName(by)} needs ${variableName(name)}.`);
}

export function outsideProvider(settings: Settings): OutsideProvider | undefined {
  if (!settings.oidcIssuer) return undefined;
  if (settings.federatedIssuer) {
    throw new Error(
      'TERN_FEDERATED_ISSUER is part of the provider that TERN_OIDC_ISSUER replaces.',
    );
  }

  return {
    issuer: settings.oidcIssuer,
    clientId: needed(settings, 'oidcClientId', 'oidcIssuer'),
    audience: needed(settings, 'oidcAudience', 'oidcIssuer'),
  };
}

export function federatedProvider(settings: Settings): FederatedProvider | undefined {
  if (!settings.federatedIssuer) return undefined;

  return {
    issuer: settings.federatedIssuer,
    clientId: needed(settings, 'federatedClientId', 'federatedIssuer'),
    clientSecret: settings.federatedClientSecret,
    name: settings.federatedName ?? new URL(settings.federatedIssuer).hostname,
  };
}

export function discoveryUrl(issuer: string): string {
  return `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
}
