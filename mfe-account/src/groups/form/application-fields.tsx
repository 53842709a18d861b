import { GROUP_LIMITS } from '@tern/shared/domain';
import { Grid, Text } from '@tern/shared/ui';
import { TextAreaField } from '@tern/shared/ui/fields';
import { TextField } from '@tern/shared/ui/form';
import type { ReactElement } from 'react';
import type { Application, Errors } from './rules';

export const WHY_VERIFY =
  'A verified group’s platforms, uploaded data and datasets are public, and its own icon marks them on the map. You will have a reply within 48 hours.';

interface ApplicationFieldsProps {
  values: Application;
  errors: Errors<Application>;
  onChange: (values: Application) => void;
}

export function ApplicationFields(props: ApplicationFieldsProps): ReactElement {
  const { values, errors, onChange } = props;
  const field = (
    key: keyof Application,
  ): { value: string; error?: string; onChange: (text: string) => void } => ({
    value: values[key],
    error: errors[key],
    onChange: (text) => onChange({ ...values, [key]: text }),
  });

  return (
    <>
      <Grid gap={4} gridTemplateColumns="repeat(auto-fit, minmax(190px, 1fr))">
        <TextField
          label="Your position"
          autoComplete="organization-title"
          maxLength={GROUP_LIMITS.positionLength}
          {...field('position')}
        />
        <TextField label="Years with the group" inputMode="numeric" {...field('years')} />
        <TextField label="Phone" type="tel" autoComplete="tel" {...field('phone')} />
      </Grid>
      <TextAreaField
        label="Purpose"
        placeholder="What you observe, where, and for whom"
        maxLength={GROUP_LIMITS.purposeLength}
        {...field('purpose')}
      />
      <Text textStyle="caption" color="muted">
        Each answer is optional, and only site admins read them.
      </Text>
    </>
  );
}
