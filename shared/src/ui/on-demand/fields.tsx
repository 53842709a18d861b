import { Box, FIXED_COLORS, Stack, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { useId, type ReactElement, type ReactNode } from 'react';

const CONTROL = {
  w: 'full',
  minW: 0,
  bgColor: 'card',
  border: 'control',
  borderRadius: 'control',
  // Phones zoom in on a field whose text is under 16 px.
  fontSize: { base: '16px', md: '14px' },
  _invalid: { borderColor: 'fail', outlineColor: 'fail' },
  _disabled: { opacity: 0.6 },
};

/** Lucide's, as on the menus. The browser's own arrow touches the rounded border. */
const CHEVRON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="m6 9 6 6 6-6" fill="none" stroke="${FIXED_COLORS.neutral}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

/** The browser's own list. Without a visible label, give it an `aria-label`. */
export const Select = chakra('select', {
  base: {
    ...CONTROL,
    h: { base: 'touch', md: 'control' },
    pl: 3,
    pr: 8,
    cursor: 'pointer',
    textOverflow: 'ellipsis',
    appearance: 'none',
    backgroundImage: `url("data:image/svg+xml,${encodeURIComponent(CHEVRON)}")`,
    backgroundRepeat: 'no-repeat',
    backgroundPosition: 'right 10px center',
    backgroundSize: '16px',
  },
});

const TextArea = chakra('textarea', { base: { ...CONTROL, display: 'block', px: 3, py: 2 } });

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** It is read out, and takes the hint's place. */
  error?: string | null;
}

type FieldProps<Tag extends 'select' | 'textarea'> = Labelled &
  Omit<HTMLChakraProps<Tag>, 'value' | 'onChange'> & {
    value: string;
    onChange: (value: string) => void;
  };

interface Links {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

function Field(props: Labelled & { children: (links: Links) => ReactNode }): ReactElement {
  const { label, hint, error, children } = props;
  const id = useId();
  const noteId = hint || error ? `${id}-note` : undefined;

  return (
    <Stack gap={1.5} minW={0}>
      <chakra.label htmlFor={id} textStyle="label">
        {label}
      </chakra.label>
      {children({ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined })}
      {noteId && (
        <Box id={noteId} textStyle="caption" color="muted">
          {error ? <FormError>{error}</FormError> : hint}
        </Box>
      )}
    </Stack>
  );
}

/** Its children are the options. */
export function SelectField(props: FieldProps<'select'>): ReactElement {
  const { label, hint, error, onChange, ...rest } = props;

  return (
    <Field label={label} hint={hint} error={error}>
      {(links) => <Select {...links} onChange={({ target }) => onChange(target.value)} {...rest} />}
    </Field>
  );
}

export function TextAreaField(props: FieldProps<'textarea'>): ReactElement {
  const { label, hint, error, onChange, ...rest } = props;

  return (
    <Field label={label} hint={hint} error={error}>
      {(links) => (
        <TextArea {...links} rows={4} onChange={({ target }) => onChange(target.value)} {...rest} />
      )}
    </Field>
  );
}
