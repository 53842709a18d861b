import type { IssueReceipt } from '@tern/shared/contract';
import { useBrand } from '@tern/shared/runtime';
import { Button, EmptyState, Text } from '@tern/shared/ui';
import { MailCheck } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement } from 'react';

export interface ReportSentProps {
  receipt: IssueReceipt;
  groupName: string;
  onClose: () => void;
}

export function ReportSent({ receipt, groupName, onClose }: ReportSentProps): ReactElement {
  const brand = useBrand();
  const done = useRef<HTMLButtonElement>(null);
  const textId = useId();

  useEffect(() => done.current?.focus(), []);

  return (
    <EmptyState icon={<MailCheck />} title="Thank you" pb={0}>
      <Text id={textId} color="muted">
        Your message went to the admins of {receipt.sent_to === 'owners' ? groupName : brand.name}.
      </Text>
      <Button ref={done} variant="primary" px={8} aria-describedby={textId} onClick={onClose}>
        Done
      </Button>
    </EmptyState>
  );
}
