import {
  SHARE_FORMATS,
  SHARE_PICTURE,
  parseShareToken,
  sharePicturePath,
} from '@tern/shared/domain';
import { apiUrl, useBrand } from '@tern/shared/runtime';
import { Button, EmptyState, Text, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { ArrowRight, ImageOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';

function SharedPicture({ token }: { token: string }): ReactElement {
  const [failures, setFailures] = useState(0);
  const id = parseShareToken(token);
  const format = SHARE_FORMATS[failures];

  if (!id || !format) {
    return (
      <EmptyState layerStyle="tile" mt={2} icon={<ImageOff />} title="The picture is not available">
        <Text color="muted">It may have expired. The link still leads to the same view.</Text>
      </EmptyState>
    );
  }

  return (
    <>
      <chakra.img
        src={apiUrl(sharePicturePath(id, format))}
        alt="What was shared with you"
        layerStyle="tile"
        mt={2}
        w="full"
        aspectRatio={SHARE_PICTURE.width / SHARE_PICTURE.height}
        objectFit="contain"
        onError={() => {
          console.warn(`The shared picture ${id}.${format} could not be loaded`);
          setFailures(failures + 1);
        }}
      />
      <Text mt={3} textStyle="small" color="muted">
        A visitor shared this picture with you. Conditions may have changed since.
      </Text>
    </>
  );
}

export function RecipientDialog({
  token,
  onClose,
}: {
  token: string;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog title={`Dive Deep with ${useBrand().name}`} widthPx={640} onClose={onClose}>
      <SharedPicture token={token} />
      <DialogActions>
        <Button data-autofocus variant="primary" flexGrow={{ base: 1, md: 0 }} onClick={onClose}>
          View Current Conditions <ArrowRight size={16} />
        </Button>
      </DialogActions>
    </Dialog>
  );
}
