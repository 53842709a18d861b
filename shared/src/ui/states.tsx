import { RotateCw, TriangleAlert, X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';
import { Box, Flex, Stack, Text, type HTMLChakraProps } from './elements';

type Placed = Omit<HTMLChakraProps<'div'>, 'title'>;

export function Loading(props: Placed): ReactElement {
  return (
    // It waits a moment before it shows, so that a quick load does not flash.
    <Flex
      role="status"
      data-loading
      alignItems="center"
      justifyContent="center"
      gap={3}
      p={8}
      color="muted"
      animation="appear 250ms step-end backwards"
      {...props}
    >
      <Box
        boxSize={5}
        borderRadius="full"
        borderWidth="2px"
        borderTopColor="primary"
        animation="spin 800ms linear infinite"
        _motionReduce={{ animation: 'none' }}
      />
      Loading...
    </Flex>
  );
}

export interface EmptyStateProps extends Placed {
  icon?: ReactNode;
  title: string;
}

/** Says that there is nothing here. Its children say why, or offer a way on. */
export function EmptyState({ icon, title, children, ...rest }: EmptyStateProps): ReactElement {
  return (
    <Stack
      data-drawn="instead"
      alignItems="center"
      justifyContent="center"
      gap={3}
      px={5}
      py={8}
      textAlign="center"
      {...rest}
    >
      {icon && (
        <Flex
          boxSize={12}
          alignItems="center"
          justifyContent="center"
          borderRadius="full"
          bg="tint"
          color="primary"
        >
          {icon}
        </Flex>
      )}
      <Text textStyle="cardTitle" maxW="460px">
        {title}
      </Text>
      {children}
    </Stack>
  );
}

export interface ErrorStateProps extends Placed {
  title: string;
  error?: Error | null;
  onRetry: () => void;
  /** For one that floats over the page. */
  onClose?: () => void;
}

export function ErrorState({
  title,
  error,
  onRetry,
  onClose,
  ...rest
}: ErrorStateProps): ReactElement {
  const retry = useRef<HTMLButtonElement>(null);

  // When Retry goes, it leaves the keyboard in the page or the panel around it.
  useLayoutEffect(() => {
    const button = retry.current;

    return () => {
      if (document.activeElement !== button) return;
      button?.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <EmptyState role="alert" icon={<TriangleAlert />} title={title} {...rest}>
      {error && (
        <Text color="muted" maxW="460px">
          {error.message}
        </Text>
      )}
      <Button ref={retry} variant="primary" onClick={() => onRetry()}>
        <RotateCw size={16} /> Retry
      </Button>
      {onClose && (
        <Button
          variant="ghost"
          shape="icon"
          aria-label="Close"
          position="absolute"
          top={1}
          right={1}
          onClick={() => onClose()}
        >
          <X size={18} />
        </Button>
      )}
    </EmptyState>
  );
}

/** A line that must be read before the numbers near it. */
export function Notice({ children, ...rest }: Placed): ReactElement {
  return (
    <Flex
      role="note"
      gap={2.5}
      px={3}
      py={2.5}
      bg="suspectTint"
      borderRadius="control"
      textStyle="small"
      {...rest}
    >
      <Box asChild flexShrink={0} mt={0.5} color="suspectInk">
        <TriangleAlert size={16} />
      </Box>
      <Box minW={0} overflowWrap="anywhere">
        {children}
      </Box>
    </Flex>
  );
}
