import { Box, Grid, Segmented, Text } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useId, type ReactElement } from 'react';
import type { Answer } from './draft';

const ANSWERS = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
] as const;

export interface QuestionProps {
  label: string;
  hint: string;
  value: Answer;
  error?: string;
  onChange: (value: Answer) => void;
}

export function Question({ label, hint, value, error, onChange }: QuestionProps): ReactElement {
  const noteId = useId();

  return (
    <Grid gridTemplateColumns="1fr 1fr" gap={3} alignItems="center">
      <div>
        <Text textStyle="label">{label}</Text>
        <Box id={noteId} textStyle="caption" color="muted">
          {error ? <FormError>{error}</FormError> : hint}
        </Box>
      </div>
      <Segmented<Answer>
        label={label}
        aria-required
        aria-describedby={noteId}
        aria-invalid={error ? true : undefined}
        css={{ '& label': { flexBasis: 0 } }}
        _invalid={{ boxShadow: 'inset 0 0 0 1px var(--tern-colors-fail)' }}
        options={ANSWERS}
        value={value}
        onChange={onChange}
      />
    </Grid>
  );
}
