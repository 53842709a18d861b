import { DROPDOWN_ROW, Link, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { MenuEntry } from './menus';

export function BetaMark(): ReactElement {
  return (
    <Span
      w="fit-content"
      px={1.5}
      borderRadius="full"
      bg="tint"
      color="primary"
      textStyle="fine"
      fontWeight={700}
    >
      Beta
    </Span>
  );
}

export interface MenuLinksProps {
  entries: readonly MenuEntry[];
  currentKey: string;
  onFollow?: () => void;
}

/** The rows of a dropdown or of the phone's menu. */
export function MenuLinks({ entries, currentKey, onFollow }: MenuLinksProps): ReactElement[] {
  return entries.map(({ key, label, to, icon: Icon, isBeta }) => (
    <Link
      key={key}
      to={to}
      variant="plain"
      aria-current={key === currentKey ? 'page' : undefined}
      onClick={onFollow}
      {...DROPDOWN_ROW}
      _currentPage={{ bg: 'tint', '& svg': { color: 'accent' } }}
    >
      <Icon size={18} />
      {label} {isBeta && <BetaMark />}
    </Link>
  ));
}
