import { useBrand, useLocation, useNavigate, usePageTitle, useSite } from '@tern/shared/runtime';
import { ArrowLeft, LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button';
import { Flex, Link, Stack, Text, chakra } from './elements';

function ErrorPage({ message, onGoBack }: { message: string; onGoBack: () => void }): ReactElement {
  const { name } = useBrand();
  const { feedback } = useSite().links;

  return (
    <Stack
      data-drawn="instead"
      alignItems="center"
      justifyContent="center"
      gap={4}
      minH="60vh"
      p={6}
      textAlign="center"
    >
      <Flex
        boxSize="88px"
        alignItems="center"
        justifyContent="center"
        borderRadius="full"
        bg="tint"
        color="primary"
      >
        <LifeBuoy size={44} strokeWidth={1.5} />
      </Flex>
      <chakra.h1 textStyle="pageTitle">Uh oh!</chakra.h1>
      <Text color="muted" fontSize="17px">
        {message}
      </Text>
      <Button variant="primary" onClick={onGoBack}>
        <ArrowLeft size={16} /> Go Back
      </Button>
      {feedback && <Link to={feedback}>Send feedback to {name}</Link>}
    </Stack>
  );
}

export function NotFoundPage(): ReactElement {
  const navigate = useNavigate();

  // Someone who came straight here has no page of ours to go back to.
  const isFirstPage = useLocation().key === 'default';

  usePageTitle('Page not found');
  return (
    <ErrorPage
      message="It looks like we are having trouble loading this page."
      onGoBack={() => void (isFirstPage ? navigate('/') : navigate(-1))}
    />
  );
}

export function CrashPage(): ReactElement {
  // A full load, so that nothing of the broken state is left.
  return (
    <ErrorPage
      message="It looks like an error has occurred!"
      onGoBack={() => location.assign('/')}
    />
  );
}
