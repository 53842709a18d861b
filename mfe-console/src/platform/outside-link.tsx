import { Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** An address that an owner or a feed supplied. Anything but a web page's stays plain text. */
export function OutsideLink({
  url,
  children,
}: {
  url: string | null | undefined;
  children: string;
}): ReactElement {
  if (!url || !/^https?:\/\//i.test(url)) return <>{children}</>;

  return (
    <Link to={url} target="_blank" rel="noopener noreferrer">
      {children}
    </Link>
  );
}
