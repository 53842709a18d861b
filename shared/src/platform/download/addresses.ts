import type { Parameter, ParameterConfiguration } from '@tern/shared/contract';
import {
  DOWNLOAD_VOCABULARIES,
  chosenUnit,
  withQuery,
  type UnitPreferences,
} from '@tern/shared/domain';
import { apiUrl, type QueryParams } from '@tern/shared/runtime';

/** Asks for the units that the person sees on screen. */
export function unitParams(
  preferences: UnitPreferences,
  configurations: readonly ParameterConfiguration[],
): QueryParams {
  const ownUnits = configurations.flatMap((configuration) => {
    const unit = chosenUnit(configuration, preferences);

    return unit ? `${configuration.standard_name}:${unit.id}` : [];
  });

  return {
    units: preferences.system,
    temperature: preferences.temperature,
    parameterUnits: ownUnits.join(',') || undefined,
  };
}

export function erddapAddress(obsDatasetId: number): string {
  return apiUrl('').replace(/api\/$/, `erddap/tabledap/obs_${obsDatasetId}.html`);
}

/** A mail link gets a subject, unless the operator gave it a query. */
export function contactAddress(contactUrl: string, platformLabel: string): string {
  return /^mailto:[^?]*$/.test(contactUrl)
    ? withQuery(contactUrl, { subject: `Data from ${platformLabel}` })
    : contactUrl;
}

/** The names of the parameters that a download leaves out, each with the reason. */
export function excludedParameters(
  parameters: readonly Parameter[],
  configurations: readonly ParameterConfiguration[],
): string[] {
  const lines = parameters.flatMap(({ standard_name, name_vocabulary, hide_in_ui }) => {
    const name =
      configurations.find((one) => one.standard_name === standard_name)?.display_name.en ??
      standard_name;

    if (hide_in_ui) return `${name} (hidden from the public)`;
    return DOWNLOAD_VOCABULARIES.includes(name_vocabulary) ? [] : `${name} (no standard name)`;
  });

  return [...new Set(lines)];
}
