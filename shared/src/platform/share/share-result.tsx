import { uploadSharePicture } from '@tern/shared/api';
import { SHARE_PICTURE } from '@tern/shared/domain';
import { bus, saveFile } from '@tern/shared/runtime';
import {
  Box,
  Button,
  EmptyState,
  ErrorState,
  Flex,
  Loading,
  Notice,
  Text,
  chakra,
} from '@tern/shared/ui';
import { DialogActions } from '@tern/shared/ui/dialog';
import { Download, Lock, RotateCw } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { CopyLink } from './copy-link';
import { withShareToken } from './share-link';
import { useAttempt, type Attempt } from './use-attempt';

export const SHARE_DIALOG_PX = 640;

/** What was to be shared is for members only. Its message says what. */
export class NotPublicError extends Error {}

export interface ShareResultProps {
  picture: Attempt<Blob>;
  /** The path and query that restore the view. */
  address: string;
  /** What the picture shows. It also names the file. */
  title: string;
  kind: 'map' | 'platform' | 'chart';
  onBack?: () => void;
}

function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();

    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The picture could not be read.'));
    reader.readAsDataURL(file);
  });
}

async function upload(png: string, kind: string): Promise<string> {
  try {
    const id = await uploadSharePicture(png);

    bus.emit('analytics:event', { name: 'share', properties: { kind } });
    return id;
  } catch (error) {
    console.error('Error posting sharing image', error);
    throw error;
  }
}

function fileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['share'];

  return `${words.join('-').slice(0, 80)}.png`;
}

function Preview({
  url,
  title,
  error,
  retry,
}: Attempt<unknown> & { url?: string; title: string }): ReactElement {
  if (url) return <chakra.img src={url} alt={title} w="full" />;
  if (!error) return <Loading />;
  if (!(error instanceof NotPublicError)) {
    return <ErrorState title="The picture could not be made" error={error} onRetry={retry} />;
  }

  return (
    <EmptyState role="alert" icon={<Lock />} title="This cannot be shared">
      <Text color="muted">{error.message} A shared picture holds only what anyone may see.</Text>
    </EmptyState>
  );
}

function UploadFailure({ error, retry }: { error: Error; retry: () => void }): ReactElement {
  return (
    <Flex gap={2} alignItems="center">
      <Notice role="alert" flex={1}>
        The link could not be made. {error.message} You can still download the picture.
      </Notice>
      <Button onClick={retry}>
        <RotateCw size={16} /> Retry
      </Button>
    </Flex>
  );
}

/** The last step of every share dialog: the picture, its link, and Download PNG. */
export function ShareResult(props: ShareResultProps): ReactElement {
  const { picture, address, title, kind, onBack } = props;
  const { value: file } = picture;
  const read = useAttempt(file && (() => toDataUrl(file)));
  const { value: url } = read;
  const { value: id, error, retry } = useAttempt(url ? () => upload(url, kind) : undefined);
  const step = useRef<HTMLDivElement>(null);
  const hasEarlierStep = onBack !== undefined;

  // The button that led here from an earlier step is gone.
  useEffect(() => {
    if (hasEarlierStep) step.current?.focus();
  }, [hasEarlierStep]);

  return (
    <Box ref={step} tabIndex={-1} outline="none" mt={2}>
      <Box
        layerStyle="tile"
        display="grid"
        placeItems="center"
        aspectRatio={picture.error ? undefined : SHARE_PICTURE.width / SHARE_PICTURE.height}
        overflow="hidden"
      >
        <Preview {...(read.error ? read : picture)} url={url} title={title} />
      </Box>

      {!picture.error && (
        <Box mt={4} minH={{ base: 'touch', md: 'control' }}>
          {id && <CopyLink link={location.origin + withShareToken(address, id)} />}
          {url && !id && !error && <Loading p={2} />}
          {error && (
            <UploadFailure
              error={error}
              retry={() => {
                step.current?.focus();
                retry();
              }}
            />
          )}
        </Box>
      )}

      {(hasEarlierStep || !picture.error) && (
        <DialogActions>
          {onBack && (
            <Button mr="auto" onClick={onBack}>
              Back
            </Button>
          )}
          <Button disabled={!file} onClick={() => file && saveFile(fileName(title), file)}>
            <Download size={16} /> Download PNG
          </Button>
        </DialogActions>
      )}
    </Box>
  );
}
