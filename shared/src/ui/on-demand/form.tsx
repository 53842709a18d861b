import { Box, Button, Input, Stack, Text, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode, type Ref } from 'react';

export const CODE_LENGTH = 6;

export interface TextFieldProps extends Omit<HTMLChakraProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  hint?: ReactNode;
  /** It is read out, and takes the hint's place. */
  error?: string | null;
  /** Stands inside the field, at its end. */
  end?: ReactNode;
  ref?: Ref<HTMLInputElement>;
}

export interface FormErrorProps {
  /** Not read out as it appears, because a notification says the same. */
  isQuiet?: boolean;
  children: ReactNode;
}

export function FormError({ isQuiet, children }: FormErrorProps): ReactElement {
  return (
    <Text
      role={isQuiet ? undefined : 'alert'}
      color="fail"
      textStyle="caption"
      fontWeight={600}
      overflowWrap="anywhere"
    >
      {children}
    </Text>
  );
}

/** Other props go to the input. */
export function TextField(props: TextFieldProps): ReactElement {
  const { label, onChange, hint, error, end, ...input } = props;
  const id = useId();
  const noteId = hint || error ? `${id}-note` : undefined;

  return (
    <Stack gap={1.5} minW={0}>
      <chakra.label htmlFor={id} textStyle="label">
        {label}
      </chakra.label>
      <Box position="relative">
        <Input
          id={id}
          aria-describedby={noteId}
          aria-invalid={error ? true : undefined}
          onChange={({ target }) => onChange(target.value)}
          pr={end ? 12 : 3}
          _invalid={{ borderColor: 'fail', outlineColor: 'fail' }}
          _readOnly={{ bg: 'paper', borderColor: 'divider' }}
          {...input}
        />
        {end && (
          <Box position="absolute" top={0} right={0}>
            {end}
          </Box>
        )}
      </Box>
      {noteId && (
        <Box id={noteId} textStyle="caption" color="muted">
          {error ? <FormError>{error}</FormError> : hint}
        </Box>
      )}
    </Stack>
  );
}

export interface PasswordFieldProps extends Omit<TextFieldProps, 'type' | 'end'> {
  autoComplete: 'current-password' | 'new-password';
}

export function PasswordField(props: PasswordFieldProps): ReactElement {
  const [isShown, setShown] = useState(false);
  const Icon = isShown ? EyeOff : Eye;

  return (
    <TextField
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      end={
        <Button variant="ghost" shape="icon" color="muted" onClick={() => setShown(!isShown)}>
          <Icon size={18} />
          <chakra.span
            srOnly
          >{`${isShown ? 'Hide' : 'Show'} ${props.label.toLowerCase()}`}</chakra.span>
        </Button>
      }
      {...props}
    />
  );
}

/** A pasted message may hold other numbers beside the code. */
function codeIn(text: string): string {
  const plain = text.normalize('NFKC');
  const code = /(?<!\d)\d{3}[\s-]?\d{3}(?!\d)/.exec(plain)?.[0] ?? plain;

  return code.replace(/\D/g, '').slice(0, CODE_LENGTH);
}

/** One input rather than six boxes, so that pasting, autofill and screen readers all work. */
export function CodeField({ onChange, ...rest }: TextFieldProps): ReactElement {
  return (
    <TextField
      inputMode="numeric"
      autoComplete="one-time-code"
      onChange={(text) => onChange(codeIn(text))}
      h={12}
      fontSize="22px"
      fontWeight={700}
      fontVariantNumeric="tabular-nums"
      letterSpacing="0.4em"
      textAlign="center"
      {...rest}
    />
  );
}

export interface SwitchProps {
  label: string;
  hint?: ReactNode;
  /** Tells it from others of the same label, for screen readers. */
  subject?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  disabled?: boolean;
}

/** A setting that takes effect at once. */
export function Switch(props: SwitchProps): ReactElement {
  const { label, subject, hint, isOn, onChange, disabled } = props;
  const id = useId();

  return (
    <Box display="flex" alignItems="center" justifyContent="space-between" gap={4} minH="touch">
      <Box minW={0}>
        <chakra.label htmlFor={id} display="block" textStyle="label" cursor="pointer">
          {label}
        </chakra.label>
        {hint && (
          <Text id={`${id}-hint`} textStyle="caption" color="muted">
            {hint}
          </Text>
        )}
      </Box>
      <chakra.button
        id={id}
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-label={subject && `${label}: ${subject}`}
        aria-describedby={hint ? `${id}-hint` : undefined}
        disabled={disabled}
        onClick={() => onChange(!isOn)}
        position="relative"
        flexShrink={0}
        w={11}
        p={0.5}
        bg={isOn ? 'primary' : 'border'}
        borderRadius="full"
        cursor="pointer"
        transition="background-color 120ms"
        _disabled={{ opacity: 0.45, cursor: 'not-allowed' }}
        // Makes the target as tall as a finger needs.
        _before={{ content: '""', position: 'absolute', inset: '-10px 0' }}
      >
        <chakra.span
          display="block"
          boxSize={5}
          ml={isOn ? 5 : 0}
          bg="card"
          borderRadius="full"
          transition="margin 120ms"
          _motionReduce={{ transition: 'none' }}
        />
      </chakra.button>
    </Box>
  );
}
