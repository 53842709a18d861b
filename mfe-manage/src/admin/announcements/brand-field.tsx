import { useBrand, useSite } from '@tern/shared/runtime';
import { Stack } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import { TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement } from 'react';

const OTHER = 'other';

/** This brand's name, and the number that its announcements go by. */
export function useOwnBrand(): { id: number; name: string } {
  const { name, filters } = useBrand();
  const { announcementsOrganizationId } = useSite();

  return { id: filters.organizationId ?? announcementsOrganizationId, name };
}

export interface BrandFieldProps {
  /** A brand's number, or '' for all. */
  value: string;
  onChange: (value: string) => void;
  error?: string;
}

export function BrandField({ value, onChange, error }: BrandFieldProps): ReactElement {
  const own = useOwnBrand();
  const [isOther, setOther] = useState(value !== '' && value !== String(own.id));

  return (
    <Stack gap={3}>
      <SelectField
        label="Shown in"
        value={isOther ? OTHER : value}
        onChange={(choice) => {
          setOther(choice === OTHER);
          onChange(choice === OTHER ? '' : choice);
        }}
      >
        <option value="">All brands</option>
        <option value={own.id}>Only {own.name}</option>
        <option value={OTHER}>Another brand</option>
      </SelectField>
      {isOther && (
        <TextField
          label="Brand's organization id"
          hint="As in its brand.json. Blank is all brands."
          inputMode="numeric"
          value={value}
          onChange={onChange}
          error={error}
        />
      )}
    </Stack>
  );
}
