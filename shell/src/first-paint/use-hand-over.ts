import { useLocation, useNavigationType } from '@tern/shared/runtime';
import { useLayoutEffect, useState } from 'react';
import { awaitHandOver, removePicture } from './hand-over';

/** Hands over from the server's picture. A redirect keeps it, and a step in the history does not. */
export function useHandOver(): void {
  const { key } = useLocation();
  const [firstKey] = useState(key);
  const navigationType: string = useNavigationType();
  const hasLeft = key !== firstKey && navigationType !== 'REPLACE';

  useLayoutEffect(() => (hasLeft ? removePicture() : awaitHandOver()), [hasLeft]);
}
