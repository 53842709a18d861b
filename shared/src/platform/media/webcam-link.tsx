import type { ObsDatasetSummary } from '@tern/shared/contract';
import { useSwitch } from '@tern/shared/runtime';
import { chakra } from '@tern/shared/ui';
import { Video } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { WebcamDialog } from '../dialogs';
import { webcamOf } from './webcam-source';

/** Nothing is asked of the camera's host until this is pressed. */
export function WebcamLink({ summary }: { summary: ObsDatasetSummary }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);

  if (!useSwitch('webcam') || !webcamOf(summary)) return null;

  return (
    <>
      <chakra.button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        position="relative"
        display="inline-flex"
        alignItems="center"
        gap={1.5}
        color="primary"
        textStyle="label"
        textDecoration="underline"
        textUnderlineOffset="3px"
        whiteSpace="nowrap"
        cursor="pointer"
        _hover={{ textDecorationThickness: '2px' }}
        // Makes the target taller for a finger.
        _before={{ content: '""', position: 'absolute', inset: '-8px 0' }}
      >
        <Video size={16} /> View Webcam
      </chakra.button>
      {isOpen && (
        <WebcamDialog obsDatasetId={summary.obs_dataset_id} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
