import { Flex } from '@tern/shared/ui';
import {
  createContext,
  use,
  useCallback,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';

/** The places over the map where a feature may put a control. `MapControls` lays them out. */
export type SlotName =
  /** The top row, from the left: the filters, Favorites, then buttons such as Share. */
  | 'filters'
  | 'favorites'
  | 'topRight'
  /** The filters' tags, when the top row is too short for them. */
  | 'tags'
  /** A row under the filters, which wraps. */
  | 'topLeft'
  /** A column of cards at the top right, or under the top rows where that has no room. */
  | 'panels'
  | 'bottomLeft'
  /** Above the zoom buttons. */
  | 'bottomRight'
  /** The whole width, under everything else. */
  | 'bottom';

type Outlets = Partial<Record<SlotName, HTMLElement | null>>;
type Register = (name: SlotName, element: HTMLElement | null) => void;

const OutletsContext = createContext<Outlets | null>(null);
const RegisterContext = createContext<Register | null>(null);

export function SlotProvider({ children }: { children: ReactNode }): ReactElement {
  const [outlets, setOutlets] = useState<Outlets>({});
  const register = useCallback<Register>(
    (name, element) => setOutlets((known) => ({ ...known, [name]: element })),
    [],
  );

  return (
    <RegisterContext value={register}>
      <OutletsContext value={outlets}>{children}</OutletsContext>
    </RegisterContext>
  );
}

/** Shows its children in a named place over the map. With no map around it, they stay put. */
export function Slot({ name, children }: { name: SlotName; children: ReactNode }): ReactNode {
  const outlets = use(OutletsContext);
  if (!outlets) return children;

  const outlet = outlets[name];
  return outlet ? createPortal(children, outlet) : null;
}

type SlotOutletProps = { name: SlotName } & ComponentProps<typeof Flex>;

/** Takes no room while it is empty, and lets the map be dragged between its controls. */
export function SlotOutlet({ name, ...style }: SlotOutletProps): ReactElement {
  const register = use(RegisterContext);
  const ref = useCallback(
    (element: HTMLElement | null) => register?.(name, element),
    [register, name],
  );

  return (
    <Flex
      ref={ref}
      data-slot={name}
      gap={{ base: 1.5, md: 2 }}
      css={{ '&:empty': { display: 'none' }, '& > *': { pointerEvents: 'auto' } }}
      {...style}
    />
  );
}
