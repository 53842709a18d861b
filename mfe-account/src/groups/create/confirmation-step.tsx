import { links } from '@tern/shared/domain';
import { RouterLink } from '@tern/shared/runtime';
import { Button, EmptyState, Flex, Link, Notice, Text } from '@tern/shared/ui';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outcome } from './submit';

export function ConfirmationStep(props: Outcome & { exit: string }): ReactElement {
  const { group, problems, exit } = props;
  const id = group.organization_id;

  return (
    <>
      <EmptyState icon={<CircleCheck />} title={`${group.name} is ready`} overflowWrap="anywhere">
        <Text color="muted" maxW="480px">
          You are its administrator.{' '}
          {group.verification_requested
            ? 'Your application has gone to the site admins, and you will have a reply within 48 hours.'
            : 'You can request verification in its settings.'}{' '}
          Until it is verified, only its members see its platforms and datasets.
        </Text>
        <Link to={links.addPlatform(id)}>Add its first platform</Link>
      </EmptyState>
      {problems.length > 0 && (
        <Notice role="alert">
          {problems.join(' ')}{' '}
          <Link to={links.groupSettings(id)}>Try again in the group’s settings</Link>
        </Notice>
      )}
      <Flex justifyContent="space-between" pt={4} borderTop="divider">
        <Button asChild>
          <RouterLink to={links.group(id)}>View Group</RouterLink>
        </Button>
        <Button asChild variant="primary">
          <RouterLink to={exit}>Continue</RouterLink>
        </Button>
      </Flex>
    </>
  );
}
