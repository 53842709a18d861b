import type { ErddapPreview, ErddapRequest } from '@tern/shared/contract';
import { readDegrees } from '@tern/shared/domain';

export type Choices = ErddapRequest['variables'];

/** The form's fields, under the API's names. A blank one leaves it to the dataset. */
export const BLANK_SOURCE = {
  url: '',
  station: '',
  history_days: '45',
  obs_dataset_id: '',
  'platform.org_platform_id': '',
  'platform.platform_name': '',
  'platform.latitude': '',
  'platform.longitude': '',
};
export type Source = typeof BLANK_SOURCE;

export function toRequest(source: Source, variables: Choices): ErddapRequest {
  const text = (name: keyof Source): string | undefined => source[name].trim() || undefined;
  const degrees = (axis: 'latitude' | 'longitude'): number | undefined => {
    const typed = text(`platform.${axis}`);
    const value = typed === undefined ? undefined : readDegrees(typed, axis);

    if (value === null) throw new Error(`platform.${axis}: must be decimal degrees`);
    return value;
  };
  if (!/^\d+$/.test(source.history_days.trim())) {
    throw new Error('history_days: must be a whole number');
  }

  return {
    url: source.url,
    station: text('station'),
    history_days: Number(source.history_days),
    variables,
    ...(source.obs_dataset_id
      ? { obs_dataset_id: Number(source.obs_dataset_id), platform: {} }
      : {
          platform: {
            org_platform_id: text('platform.org_platform_id'),
            platform_name: text('platform.platform_name'),
            latitude: degrees('latitude'),
            longitude: degrees('longitude'),
          },
        }),
  };
}

/** The variables that could hold readings. The others give a row's time and place. */
export function candidates({ variables }: ErddapPreview): ErddapPreview['variables'] {
  return variables.filter(({ role }) => role === 'reading' || role === 'unused');
}
