import { groupMediaUrl } from '@tern/shared/api';
import { Button, Flex, chakra } from '@tern/shared/ui';
import { Dialog } from '@tern/shared/ui/dialog';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Card } from '../../card';
import type { GroupProps } from '../group-of-address';
import { Thumbnail, Thumbnails } from '../thumbnails';

export function Gallery({ group: { name, media } }: GroupProps): ReactElement {
  const [index, setIndex] = useState<number>();
  const shown = index === undefined ? undefined : media[index];
  const nameOf = (at = 0): string => `Image ${at + 1} of ${media.length}`;
  const turn = (by: number): void => setIndex(((index ?? 0) + by + media.length) % media.length);

  return (
    <Card title="Images">
      <Thumbnails>
        {media.map(({ file }, at) => (
          <li key={file}>
            <chakra.button
              type="button"
              display="block"
              w="full"
              borderRadius="control"
              cursor="zoom-in"
              onClick={() => setIndex(at)}
            >
              <Thumbnail src={groupMediaUrl(file, 'thumbnail')} alt={nameOf(at)} loading="lazy" />
            </chakra.button>
          </li>
        ))}
      </Thumbnails>

      {shown && (
        <Dialog title={nameOf(index)} widthPx={1000} onClose={() => setIndex(undefined)}>
          <chakra.img
            src={groupMediaUrl(shown.file)}
            alt={`From ${name}`}
            w="full"
            h="min(65dvh, 90vw)"
            objectFit="contain"
            bg="paper"
            borderRadius="control"
          />
          {media.length > 1 && (
            <Flex justifyContent="space-between" mt={4}>
              <Button onClick={() => turn(-1)}>
                <ChevronLeft size={16} /> Previous
              </Button>
              <Button onClick={() => turn(1)}>
                Next <ChevronRight size={16} />
              </Button>
            </Flex>
          )}
        </Dialog>
      )}
    </Card>
  );
}
