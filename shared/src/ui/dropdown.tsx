import { ChevronDown } from 'lucide-react';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button } from './button';
import { Box } from './elements';

export interface DropdownProps extends Omit<ComponentProps<typeof Button>, 'children'> {
  label: ReactNode;
  /** The edge of the button that the panel lines up with. */
  align?: 'start' | 'end';
  children: ReactNode;
}

/** A button that discloses links or fields. Escape, a link, or a press or focus elsewhere closes it. */
export function Dropdown({
  label,
  align = 'start',
  children,
  ...button
}: DropdownProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const panelId = useId();

  useEffect(() => {
    if (!isOpen) return;

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const closeIfOutside = ({ target }: Event): void => {
      // Pressing a label inside first moves the focus to a focusable ancestor, such as the page.
      const isAround = target instanceof Node && target.contains(root.current);
      if (!root.current?.contains(target as Node) && !isAround) setOpen(false);
    };
    const closeOnPress = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;

      event.stopPropagation();
      setOpen(false);
      root.current?.querySelector('button')?.focus();
    };

    document.addEventListener('pointerdown', closeOnPress, options);
    document.addEventListener('focusin', closeIfOutside, options);
    document.addEventListener('keydown', closeOnEscape, options);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <Box ref={root} position="relative" flexShrink={0}>
      <Button
        aria-expanded={isOpen}
        aria-controls={isOpen ? panelId : undefined}
        onClick={() => setOpen(!isOpen)}
        {...button}
      >
        {label}
        {button.shape !== 'icon' && <ChevronDown size={16} />}
      </Button>

      {isOpen && (
        <Box
          id={panelId}
          layerStyle="floating"
          position="absolute"
          top="calc(100% + 6px)"
          {...(align === 'start' ? { left: 0 } : { right: 0 })}
          zIndex="dropdown"
          w="max-content"
          minW="200px"
          maxW="calc(100vw - 16px)"
          p={2}
          color="ink"
          css={{ '--focus-color': 'var(--tern-colors-primary)' }}
          onClick={({ target }) =>
            (target as Element).closest('a, [data-closes]') && setOpen(false)
          }
        >
          {children}
        </Box>
      )}
    </Box>
  );
}

/** The look of one row of a dropdown: spread it on a link, a button or a label. */
export const DROPDOWN_ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 2.5,
  w: 'full',
  minH: { base: 'touch', md: 'control' },
  px: 3,
  borderRadius: 'control',
  textStyle: 'label',
  cursor: 'pointer',
  _hover: { bg: 'tint' },
} as const;
