import type { PanelProps } from '@tern/shared/runtime';
import type { ReactElement } from 'react';

/** The panels that the shell opens over any page. Each is fetched when it is first asked for. */
export default function AccountPanels({ request }: PanelProps): ReactElement | null {
  switch (request.name) {
    case 'notifications:open':
      return null;
    case 'alert:create':
      return null;
  }
}
