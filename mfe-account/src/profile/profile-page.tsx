import { userQuery } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { usePageTitle, useQuery } from '@tern/shared/runtime';
import { Grid, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { ProfileFrame } from '../profile-frame';
import { Waiting } from '../waiting';
import { emailOf, phoneOf } from './contact';
import { ContactRow } from './contact-row';
import { DataCard } from './data-card';
import { NameRow } from './name-row';
import { PasswordRow } from './password-row';
import { PictureCard } from './picture-card';
import { Row } from './row';
import { RowsCard } from './rows-card';
import { useKeeper } from './use-keeper';

function Profile({ user }: { user: User }): ReactElement {
  const { hasOutsideIssuer, provider, isOwn } = useKeeper(user);
  const keeper = provider ?? 'your sign-in provider';

  return (
    <Grid
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', xl: '300px minmax(0, 1fr)' }}
      alignItems="start"
      gap={4}
    >
      <PictureCard user={user} />

      <Stack gap={4}>
        <RowsCard title="Account" note={!isOwn && `What is locked here is managed by ${keeper}.`}>
          <NameRow user={user} field="preferred_username" isEditable={!hasOutsideIssuer} />
          <NameRow user={user} field="given_name" isEditable={isOwn} />
          <NameRow user={user} field="family_name" isEditable={isOwn} />
          <ContactRow contact={emailOf(user)} isEditable={isOwn} />
          <ContactRow contact={phoneOf(user)} isEditable />
          {isOwn ? (
            <PasswordRow user={user} />
          ) : (
            <Row label="Password" value={`You sign in with ${keeper}`} />
          )}
        </RowsCard>
        <DataCard provider={provider} />
      </Stack>
    </Grid>
  );
}

export function ProfilePage(): ReactElement {
  const user = useQuery(userQuery());

  usePageTitle('Profile');
  return (
    <ProfileFrame>
      <chakra.h1 textStyle="pageTitle">Profile</chakra.h1>
      {user.data ? <Profile user={user.data} /> : <Waiting what="Your profile" query={user} />}
    </ProfileFrame>
  );
}
