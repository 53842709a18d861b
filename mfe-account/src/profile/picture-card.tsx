import { removePicture, savePicture } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { formatTime } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { Button, Flex, Stack, Text, chakra, notify } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { Camera, UserRound } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { shrinkPicture } from './shrink-picture';
import { useUserChange } from './use-user-change';

/** An iPhone turns HEIC into JPEG when the list lacks it. */
const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/gif,image/avif';

function Portrait({ picture }: Pick<User, 'picture'>): ReactElement {
  return (
    <Flex
      boxSize={{ base: '96px', lg: '128px' }}
      alignItems="center"
      justifyContent="center"
      bg="tint"
      color="primary"
      borderRadius="full"
      overflow="hidden"
    >
      {picture ? (
        <chakra.img src={picture} alt="Your picture" boxSize="full" />
      ) : (
        <UserRound size="48%" strokeWidth={1.5} />
      )}
    </Flex>
  );
}

export function PictureCard({ user }: { user: User }): ReactElement {
  const { timeZone } = usePreferences();
  const { run, isBusy, error } = useUserChange();
  const chooser = useRef<HTMLInputElement>(null);
  const uploadButton = useRef<HTMLButtonElement>(null);

  const name = [user.given_name, user.family_name].filter(Boolean).join(' ');
  const joined = formatTime(Date.parse(user.created_at) / 1000, timeZone, 'date');

  const change = (request: () => Promise<User>, outcome: string): void =>
    run(async () => {
      const saved = await request();

      notify.success(`Picture ${outcome} successfully.`);
      return saved;
    });

  return (
    <Stack
      as="section"
      aria-label="Picture"
      layerStyle="card"
      alignItems="center"
      gap={4}
      px={5}
      py={6}
      textAlign="center"
    >
      <Portrait picture={user.picture} />
      <Stack gap={1} maxW="full">
        <Text textStyle="section">{name || user.preferred_username}</Text>
        <Text textStyle="caption" color="muted">
          {user.role === 'admin' && 'Site admin · '}Joined {joined}
        </Text>
      </Stack>

      <input
        ref={chooser}
        hidden
        type="file"
        accept={PICTURE_TYPES}
        onChange={({ target }) => {
          const file = target.files?.[0];

          if (file) change(() => shrinkPicture(file).then(savePicture), 'updated');
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
      <Flex gap={2}>
        <Button
          ref={uploadButton}
          aria-disabled={isBusy}
          onClick={() => isBusy || chooser.current?.click()}
        >
          <Camera size={16} />
          {isBusy ? 'Saving...' : user.picture ? 'Change Picture' : 'Upload Picture'}
        </Button>
        {user.picture && (
          <Button
            variant="ghost"
            aria-label="Remove Picture"
            onClick={() => {
              uploadButton.current?.focus();
              change(removePicture, 'removed');
            }}
          >
            Remove
          </Button>
        )}
      </Flex>
      {error && <FormError>{error}</FormError>}
    </Stack>
  );
}
