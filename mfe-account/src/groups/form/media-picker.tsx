import { GROUP_LIMITS } from '@tern/shared/domain';
import { Button, Stack, Text, chakra } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { FileDrop, ProgressBar } from '@tern/shared/ui/upload';
import { X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Thumbnail, Thumbnails } from '../thumbnails';
import { IMAGE_FORMATS, prepareImage } from './prepare-image';

const MOST = GROUP_LIMITS.pictures;

/** What the server keeps. */
const SIDE_PX = 1600;

interface MediaPickerProps<Image> {
  images: readonly Image[];
  urlOf: (image: Image) => string;
  /** Called for one image after another. What it throws is shown. */
  onAdd: (image: Blob, name: string) => unknown;
  onRemove: (image: Image) => void;
}

export function MediaPicker<Image>(props: MediaPickerProps<Image>): ReactElement {
  const { images, urlOf, onAdd, onRemove } = props;
  const [problems, setProblems] = useState<string[]>([]);
  const [progress, setProgress] = useState<{ label: string; share: number }>();
  const frame = useRef<HTMLDivElement>(null);

  async function add(files: File[]): Promise<void> {
    const found: string[] = [];
    let room = MOST - images.length;

    setProblems([]);
    for (const [index, file] of files.entries()) {
      setProgress({ label: `Adding ${file.name}`, share: index / files.length });
      try {
        if (room <= 0) throw new Error(`${file.name} was left out: the limit is ${MOST} images.`);

        await onAdd(await prepareImage(file, SIDE_PX), file.name);
        room -= 1;
      } catch (error) {
        const { message } = error as Error;

        found.push(message.startsWith(file.name) ? message : `${file.name}: ${message}`);
      }
    }
    setProgress(undefined);
    setProblems([...new Set(found)]);
  }

  function remove(image: Image): void {
    setProblems([]);
    // The pressed button is about to go.
    frame.current?.focus({ preventScroll: true });
    onRemove(image);
  }

  return (
    <Stack ref={frame} gap={3} tabIndex={-1} outline="none">
      {images.length > 0 && (
        <Thumbnails aria-label="Images">
          {images.map((image, index) => (
            <chakra.li key={urlOf(image)} position="relative">
              <Thumbnail src={urlOf(image)} alt={`Image ${index + 1}`} />
              <Button
                variant="floating"
                shape="icon"
                position="absolute"
                top={1}
                right={1}
                boxSize={{ base: 'touch', md: 8 }}
                borderRadius="full"
                aria-label={`Remove image ${index + 1}`}
                onClick={() => remove(image)}
              >
                <X size={16} />
              </Button>
            </chakra.li>
          ))}
        </Thumbnails>
      )}
      {images.length < MOST ? (
        <FileDrop
          multiple
          label="Add images"
          hint={`${IMAGE_FORMATS}. Up to ${MOST} images.`}
          onFiles={(files) => void add(files)}
        />
      ) : (
        <Text textStyle="caption" color="muted">
          That is all {MOST} images. Remove one to add another.
        </Text>
      )}
      {progress && <ProgressBar {...progress} />}
      {problems.map((problem) => (
        <FormError key={problem}>{problem}</FormError>
      ))}
    </Stack>
  );
}
