import { partnerLogoUrl } from '@tern/shared/api';
import type { BusinessFields, FeaturedBusiness } from '@tern/shared/contract';
import { BUSINESS_REACH_METERS, formatDistance, readDegrees } from '@tern/shared/domain';
import { callApi, usePreferences } from '@tern/shared/runtime';
import { Button, Flex, Span, chakra, notify } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { FileDrop } from '@tern/shared/ui/upload';
import { useState, type ReactElement } from 'react';
import { FieldPair, FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import { useDraft } from '../parts/use-draft';

export const BUSINESSES_PATH = 'v1/featured-businesses';

type Draft = Record<keyof BusinessFields, string>;

function toDraft(business: FeaturedBusiness | undefined): Draft {
  return {
    name: business?.name ?? '',
    details: business?.details ?? '',
    url: business?.url ?? '',
    latitude: String(business?.latitude ?? ''),
    longitude: String(business?.longitude ?? ''),
    first_day: business?.first_day ?? '',
    last_day: business?.last_day ?? '',
  };
}

function toBody(draft: Draft): BusinessFields {
  const degrees = (axis: 'latitude' | 'longitude'): number | null => {
    const value = readDegrees(draft[axis], axis);

    if (value === null && draft[axis].trim()) throw new Error(`${axis}: must be decimal degrees`);
    return value;
  };

  return {
    ...draft,
    url: draft.url.trim() || null,
    latitude: degrees('latitude'),
    longitude: degrees('longitude'),
    first_day: draft.first_day || null,
    last_day: draft.last_day || null,
  };
}

export interface BusinessDialogProps {
  /** The one to edit. */
  business?: FeaturedBusiness;
  onClose: () => void;
}

export function BusinessDialog({ business, onClose }: BusinessDialogProps): ReactElement {
  // A logo that is refused leaves the business saved, so the next try must change that one.
  const [savedId, setSavedId] = useState(business?.business_id);
  const [logo, setLogo] = useState<File | string | null>(business?.logo_path ?? null);
  const reach = formatDistance(BUSINESS_REACH_METERS, usePreferences().system);

  const save = useChange(async (draft: Draft) => {
    const body = toBody(draft);
    const { business_id: id, logo_path } = await (savedId
      ? callApi<FeaturedBusiness>('PUT', `${BUSINESSES_PATH}/${savedId}`, { body })
      : callApi<FeaturedBusiness>('POST', BUSINESSES_PATH, { body }));
    const logoPath = `${BUSINESSES_PATH}/${id}/logo`;

    setSavedId(id);
    if (logo === null && logo_path) await callApi('DELETE', logoPath);
    if (logo instanceof File) {
      await callApi('PUT', logoPath, { body: logo }).catch(({ message }: Error) => {
        throw new Error(`All but the logo is saved. ${message}`);
      });
    }
  });
  const { draft, field, failure } = useDraft(toDraft(business), save.error);

  const finish = (): void => {
    notify.success(`${draft.name.trim()} is saved.`);
    onClose();
  };

  return (
    <FormDialog
      title={business ? 'Edit business' : 'Feature a business'}
      widthPx={600}
      submitLabel="Save business"
      isBusy={save.isPending}
      failure={failure}
      onSubmit={() => save.mutate(draft, { onSuccess: finish })}
      onClose={onClose}
    >
      <TextField data-autofocus label="Name" aria-required {...field('name')} />
      <TextField label="Details" hint="A sentence or two" aria-required {...field('details')} />
      <TextField label="Link" type="url" placeholder="https://" hint="Optional" {...field('url')} />
      <FieldPair>
        <TextField
          label="Latitude"
          hint={`Optional. It then shows only at platforms within ${reach}.`}
          {...field('latitude')}
        />
        <TextField label="Longitude" hint="West is negative" {...field('longitude')} />
        <TextField label="First day" type="date" hint="Optional, in UTC" {...field('first_day')} />
        <TextField label="Last day" type="date" hint="Optional, in UTC" {...field('last_day')} />
      </FieldPair>
      <FileDrop
        label="Choose a logo"
        hint="JPEG, PNG, WebP, GIF or AVIF. A square one fits best."
        onFiles={([file]) => setLogo(file ?? null)}
      />
      {logo && (
        <Flex alignItems="center" justifyContent="space-between" gap={3}>
          {logo instanceof File ? (
            <Span truncate>{logo.name}</Span>
          ) : (
            <chakra.img
              src={partnerLogoUrl(logo)}
              alt="Its logo"
              boxSize={12}
              objectFit="contain"
            />
          )}
          <Button onClick={() => setLogo(null)}>Remove logo</Button>
        </Flex>
      )}
    </FormDialog>
  );
}
