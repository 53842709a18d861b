import { unsavedChanges, useStore } from '@tern/shared/runtime';
import { Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';

/** Tells of a slow save, so that nobody closes the page on it. A quick one shows nothing. */
export function SaveStatus(): ReactElement | null {
  if (useStore(unsavedChanges).length === 0) return null;

  return (
    <Text
      role="status"
      layerStyle="floating"
      position="fixed"
      left="50%"
      bottom={6}
      zIndex="raised"
      px={4}
      py={2}
      transform="translateX(-50%)"
      textStyle="label"
      pointerEvents="none"
      animation="appear 200ms 400ms backwards"
    >
      Saving...
    </Text>
  );
}
