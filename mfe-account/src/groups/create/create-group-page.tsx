import { useUser } from '@tern/shared/api';
import { links } from '@tern/shared/domain';
import { Breadcrumb, Page, PageTitle } from '@tern/shared/page';
import { ApiError, useLocation, usePageTitle, useQueryClient } from '@tern/shared/runtime';
import { Stack, chakra, notify } from '@tern/shared/ui';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Columns } from '../../card';
import { refreshMemberships } from '../../members/use-change';
import type { Application } from '../form/rules';
import { ApplicationStep } from './application-step';
import { ConfirmationStep } from './confirmation-step';
import { DetailsStep } from './details-step';
import { JoinPanel } from './join-panel';
import { keepDraft, recallDraft } from './kept-draft';
import { Steps } from './steps';
import { submitGroup, type Draft, type Outcome } from './submit';

const TITLE = 'Create a Group';
const HEADINGS = ['Group Details', 'Verification Application', 'Confirmation'];

function Wizard({ userId }: { userId: number }): ReactElement {
  const client = useQueryClient();
  const heading = useRef<HTMLHeadingElement>(null);
  const [kept] = useState(() => recallDraft(userId));
  const [step, setStep] = useState(kept.isApplying && kept.imageCount === 0 ? 1 : 0);
  const [draft, setDraft] = useState<Draft>({
    details: kept.details,
    invites: kept.invites,
    images: [],
  });
  const [application, setApplication] = useState(kept.application);
  const [progress, setProgress] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [refusal, setRefusal] = useState<{ name: string; cause: string }>();
  const [outcome, setOutcome] = useState<Outcome>();
  const parent = useLocation().pathname.startsWith(links.profile())
    ? { label: 'My Groups', to: links.myGroups() }
    : { label: 'Groups', to: links.groups() };

  useEffect(() => {
    const { images, ...typed } = draft;
    const unsent = { ...typed, application, isApplying: step === 1, imageCount: images.length };

    keepDraft(userId, outcome ? null : unsent);
  }, [userId, draft, application, step, outcome]);

  function goTo(next: number): void {
    setStep(next);
    setFailure(undefined);
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  async function create(sent: Application | null): Promise<void> {
    if (progress) return;

    setFailure(undefined);
    try {
      setOutcome(await submitGroup(draft, sent, setProgress));
      // The person may have left the page meanwhile.
      keepDraft(userId, null);
      // The settings' guard must know of the new admin before a link leads there.
      await refreshMemberships(client);
      draft.images.forEach(({ previewUrl }) => URL.revokeObjectURL(previewUrl));
      notify.success('Group Created!');
      goTo(2);
    } catch (error) {
      const { message } = error as Error;

      if (error instanceof ApiError && error.status === 409) {
        setRefusal({ name: draft.details.name, cause: message });
        goTo(0);
      } else setFailure(message);
    }
    setProgress(undefined);
  }

  usePageTitle(TITLE);
  return (
    <Page>
      <Breadcrumb parents={[parent]} current={TITLE} />
      <PageTitle>{TITLE}</PageTitle>
      <Columns>
        <Stack layerStyle="card" gap={4} p={{ base: 4, md: 5 }}>
          <Steps current={step} />
          <chakra.h2 ref={heading} tabIndex={-1} outline="none" textStyle="section" mt={1}>
            {HEADINGS[step]}
          </chakra.h2>
          {step === 0 && (
            <DetailsStep
              draft={draft}
              setDraft={setDraft}
              refusal={refusal}
              hasLostImages={kept.imageCount > 0}
              exit={parent.to}
              onCancel={() => keepDraft(userId, null)}
              onContinue={() => goTo(1)}
            />
          )}
          {step === 1 && (
            <ApplicationStep
              values={application}
              onChange={setApplication}
              progress={progress}
              failure={failure}
              onBack={() => goTo(0)}
              onCreate={(sent) => void create(sent)}
            />
          )}
          {step === 2 && outcome && <ConfirmationStep {...outcome} exit={parent.to} />}
        </Stack>
        {!outcome && <JoinPanel />}
      </Columns>
    </Page>
  );
}

export function CreateGroupPage(): ReactElement | undefined {
  const user = useUser();

  return user && <Wizard key={user.user_id} userId={user.user_id} />;
}
