import type { ObsDatasetSummary } from '@tern/shared/contract';
import { useSwitch } from '@tern/shared/runtime';
import { chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';
import { mediaUrl } from './media-url';

export interface PlatformPictureProps extends HTMLChakraProps<'img'> {
  summary: ObsDatasetSummary;
}

/** A picture that does not load leaves no empty box. */
export function PlatformPicture({ summary, ...rest }: PlatformPictureProps): ReactElement | null {
  const address = mediaUrl(summary.obs_dataset_platform_assignment.platform.picture_url);
  const [broken, setBroken] = useState<string>();

  if (!useSwitch('platformPicture') || !address || address === broken) return null;

  return (
    <chakra.img
      src={address}
      alt={`Picture of ${summary.platform_name}`}
      loading="lazy"
      onError={() => setBroken(address)}
      w="full"
      aspectRatio="16 / 9"
      objectFit="cover"
      bg="well"
      borderRadius="control"
      {...rest}
    />
  );
}
