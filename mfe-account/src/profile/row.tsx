import { Box, Button, Flex, Grid, Span, Text, chakra } from '@tern/shared/ui';
import { Lock } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

interface RowProps {
  label: string;
  value: string | null;
  badge?: ReactNode;
  verb?: string;
  /** The form that takes the row's place. Without one the value is locked. */
  editor?: ((close: () => void) => ReactNode) | false;
  /** Stands under the value. */
  children?: ReactNode;
}

/** One attribute of the profile, which turns into its form. */
export function Row(props: RowProps): ReactElement {
  const { label, value, badge, verb = value ? 'Edit' : 'Add', editor, children } = props;
  const [stage, setStage] = useState<'untouched' | 'open' | 'closed'>('untouched');
  const row = useRef<HTMLDivElement>(null);
  const hasChildren = Boolean(children);
  const hadChildren = useRef(hasChildren);

  // The keyboard follows: into the form, then on to a code field if there is one, or back.
  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      row.current?.querySelector<HTMLElement>(selector);

    if (stage !== 'untouched') (find('input:not([hidden])') ?? find('button'))?.focus();
  }, [stage]);

  // A code field that is done with goes away, and would take the focus with it.
  useEffect(() => {
    if (hadChildren.current && !hasChildren && document.activeElement === document.body) {
      row.current?.querySelector('button')?.focus();
    }
    hadChildren.current = hasChildren;
  }, [hasChildren]);

  return (
    <Box ref={row} role="group" aria-label={label} py={3} borderTop="divider">
      {stage === 'open' && editor ? (
        editor(() => setStage('closed'))
      ) : (
        <Grid
          gridTemplateColumns={{ base: 'minmax(0, 1fr) auto', lg: '140px minmax(0, 1fr) auto' }}
          alignItems="center"
          columnGap={4}
          minH="control"
        >
          <Text textStyle="small" color="muted">
            {label}
          </Text>
          <Flex gridColumn={{ base: 1, lg: 2 }} alignItems="center" flexWrap="wrap" gap="2px 12px">
            <Span
              fontWeight={value ? 600 : 500}
              color={value ? 'ink' : 'muted'}
              overflowWrap="anywhere"
            >
              {value ?? 'Not set'}
            </Span>
            {badge}
          </Flex>
          <Box gridColumn={{ base: 2, lg: 3 }} gridRow={{ base: '1 / span 2', lg: 1 }}>
            {editor ? (
              <Button aria-label={`${verb} ${label}`} minW="84px" onClick={() => setStage('open')}>
                {verb}
              </Button>
            ) : (
              <chakra.span display="block" w="84px" color="muted">
                <Lock size={16} role="img" aria-label="Not editable" style={{ margin: 'auto' }} />
              </chakra.span>
            )}
          </Box>
          {children && <Box gridColumn={{ base: '1 / -1', lg: '2 / -1' }}>{children}</Box>}
        </Grid>
      )}
    </Box>
  );
}
