import { GROUP_LIMITS } from '@tern/shared/domain';
import { TextField } from '@tern/shared/ui/form';
import { RichTextField } from '@tern/shared/ui/rich-text-field';
import type { ReactElement } from 'react';
import type { Details, Errors } from './rules';

interface DetailsFieldsProps {
  values: Details;
  errors: Errors<Details>;
  onChange: (values: Details) => void;
}

export function DetailsFields({ values, errors, onChange }: DetailsFieldsProps): ReactElement {
  return (
    <>
      <TextField
        label="Group Name"
        required
        autoComplete="organization"
        maxLength={GROUP_LIMITS.nameLength}
        value={values.name}
        error={errors.name}
        onChange={(name) => onChange({ ...values, name })}
      />
      <RichTextField
        label="Group Description"
        initialHtml={values.description}
        error={errors.description}
        onChange={(description) => onChange({ ...values, description })}
      />
      <TextField
        label="Website (optional)"
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={GROUP_LIMITS.urlLength}
        value={values.url}
        error={errors.url}
        onChange={(url) => onChange({ ...values, url })}
      />
    </>
  );
}
