import type { Site } from '@tern/shared/contract';
import type { Settings } from '../../infra/settings';

/** The settings that the browser is told. */
export function describeSite(settings: Settings): Site {
  return {
    mode: settings.mode,
    apiUrl: `${settings.apiUrl?.replace(/\/api$/, '') ?? ''}/api/`,
    oldDataCutoffHours: settings.oldDataCutoffHours,
    mapStyleUrl: settings.mapStyleUrl ?? null,
    links: {
      legal: settings.legalUrl ?? null,
      privacy: settings.privacyUrl ?? null,
      contact: settings.contactUrl ?? null,
      feedback: settings.feedbackUrl ?? null,
    },
  };
}
