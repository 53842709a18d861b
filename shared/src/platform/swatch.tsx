import { Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function Swatch({ color }: { color: string }): ReactElement {
  return (
    <Span
      boxSize={2.5}
      flexShrink={0}
      borderRadius="3px"
      boxShadow="inset 0 0 0 1px #10283A26"
      style={{ background: color }}
    />
  );
}
