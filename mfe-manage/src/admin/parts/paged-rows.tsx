import { Pager, type PageOf, type QueryChange } from '@tern/shared/page';
import { EmptyState, Loading } from '@tern/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Rows } from './rows';

export interface PagedRowsProps<Item> {
  label: string;
  page: PageOf<Item> | undefined;
  onChange: (change: QueryChange) => void;
  /** What an empty list says. */
  nothing: string;
  /** For a list that is empty with no search or filter. */
  icon?: ReactElement | false;
  children: (item: Item) => ReactElement;
}

export function PagedRows<Item>(props: PagedRowsProps<Item>): ReactElement {
  const { label, page, onChange, nothing, icon, children } = props;

  if (!page) return <Loading />;
  if (page.total === 0) {
    return (
      <EmptyState role="status" layerStyle="card" icon={icon || <SearchX />} title={nothing} />
    );
  }

  return (
    <>
      <Rows aria-label={label}>{page.items.map(children)}</Rows>
      {page.count > 1 && <Pager page={page} onChange={onChange} />}
    </>
  );
}
