import { Button, Flex, Span, Stack, Text, chakra } from '@tern/shared/ui';
import { Check } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

export function Section({ title, hint, children }: SectionProps): ReactElement {
  const id = useId();

  return (
    <Stack role="group" aria-labelledby={id} gap={3} py={4} _notLast={{ borderBottom: 'divider' }}>
      <Flex alignItems="baseline" justifyContent="space-between" columnGap={3} flexWrap="wrap">
        <chakra.h3 id={id} textStyle="cardTitle">
          {title}
        </chakra.h3>
        {hint && (
          <Text textStyle="caption" color="muted">
            {hint}
          </Text>
        )}
      </Flex>
      {children}
    </Stack>
  );
}

export function Chips({ label, children }: { label?: string; children: ReactNode }): ReactElement {
  return (
    <Flex role={label && 'group'} aria-label={label} flexWrap="wrap" columnGap={1.5} rowGap={2}>
      {label && (
        <Text aria-hidden w="full" textStyle="eyebrow" color="muted">
          {label}
        </Text>
      )}
      {children}
    </Flex>
  );
}

export interface ChipProps {
  label: string;
  icon?: ReactNode;
  /** How many platforms it would leave, as the only choice of its group. */
  count: number;
  isChosen: boolean;
  onToggle: () => void;
}

export function Chip({ label, icon, count, isChosen, onToggle }: ChipProps): ReactElement {
  return (
    <Button variant="chip" maxW="full" aria-pressed={isChosen} onClick={onToggle}>
      {icon && isChosen ? <Check size={14} /> : icon}
      <Span truncate>{label}</Span>{' '}
      <Span fontWeight={500} color={isChosen ? undefined : 'muted'}>
        {count}
      </Span>
    </Button>
  );
}
