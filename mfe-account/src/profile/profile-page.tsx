import { userQuery } from '@tern/shared/api';
import type { User } from '@tern/shared/contract';
import { usePageTitle, useQuery } from '@tern/shared/runtime';
import { ErrorState, Grid, Loading, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Card } from './card';
import { emailOf, phoneOf } from './contact';
import { ContactRow } from './contact-row';
import { DataCard } from './data-card';
import { NameRow } from './name-row';
import { PasswordRow } from './password-row';
import { PictureCard } from './picture-card';
import { Row } from './row';
import { useKeeper } from './use-keeper';

function Profile({ user }: { user: User }): ReactElement {
  const { hasOutsideIssuer, provider, isOwn } = useKeeper(user);
  const keeper = provider ?? 'your sign-in provider';

  return (
    <Grid
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', xl: '300px minmax(0, 720px)' }}
      alignItems="start"
      gap={4}
    >
      <PictureCard user={user} />

      <Stack gap={4}>
        <Card title="Account" note={!isOwn && `What is locked here is managed by ${keeper}.`}>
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
        </Card>
        <DataCard provider={provider} />
      </Stack>
    </Grid>
  );
}

export function ProfilePage(): ReactElement {
  const { data: user, error, refetch } = useQuery(userQuery());

  usePageTitle('Profile');
  return (
    <Stack gap={4} p={{ base: 4, md: 0 }}>
      <chakra.h1 textStyle="pageTitle">Profile</chakra.h1>
      {user ? (
        <Profile user={user} />
      ) : error ? (
        <ErrorState
          title="Your profile could not be loaded"
          error={error}
          onRetry={() => void refetch()}
        />
      ) : (
        <Loading />
      )}
    </Stack>
  );
}
