import { sendIssueReport } from '@tern/shared/api';
import type { IssueReport, ObsDatasetSummary } from '@tern/shared/contract';
import {
  ISSUE_TOPICS,
  ISSUE_TOPIC_LABELS,
  MAX_ISSUE_LENGTH,
  type IssueTopic,
} from '@tern/shared/domain';
import { useMutation } from '@tern/shared/runtime';
import { Button, Input, Stack, Text, chakra } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { DialogActions } from '@tern/shared/ui/dialog';
import { FormError, TextField } from '@tern/shared/ui/form';
import { useEffect, useId, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { ReportSent } from './report-sent';

/** By obs dataset id. A stray tap outside the dialog loses nothing that was typed. */
const drafts = new Map<number, IssueReport>();

export interface ReportFormProps {
  summary: ObsDatasetSummary;
  firstTopic: IssueTopic;
  onClose: () => void;
}

export function ReportForm({ summary, firstTopic, onClose }: ReportFormProps): ReactElement {
  const { obs_dataset_id: datasetId, organization_name: groupName } = summary;
  const id = useId();
  const messageBox = useRef<HTMLTextAreaElement>(null);
  const [report, setReport] = useState(drafts.get(datasetId) ?? { topic: firstTopic, message: '' });
  const sending = useMutation({
    mutationFn: () =>
      sendIssueReport(datasetId, { ...report, reply_to: report.reply_to?.trim() || undefined }),
    onSuccess: () => drafts.delete(datasetId),
    networkMode: 'always',
  });

  useEffect(() => messageBox.current?.focus(), []);

  const change = (fields: Partial<IssueReport>): void => {
    drafts.set(datasetId, { ...report, ...fields });
    setReport({ ...report, ...fields });
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!sending.isPending) sending.mutate();
  };

  if (sending.data)
    return <ReportSent receipt={sending.data} groupName={groupName} onClose={onClose} />;

  return (
    <form onSubmit={submit}>
      <Stack gap={4}>
        <Text textStyle="small" color="muted">
          This goes by email to those who look after {summary.platform_name}. It is not for
          emergencies: call 911, or the Coast Guard on VHF 16.
        </Text>

        <Stack gap={1.5}>
          <chakra.label htmlFor={`${id}-topic`} textStyle="label">
            Topic
          </chakra.label>
          <Select
            id={`${id}-topic`}
            value={report.topic}
            onChange={({ target }) => change({ topic: ISSUE_TOPICS[target.selectedIndex] })}
          >
            {ISSUE_TOPICS.map((topic) => (
              <option key={topic} value={topic}>
                {ISSUE_TOPIC_LABELS[topic]}
              </option>
            ))}
          </Select>
        </Stack>

        <Stack gap={1.5}>
          <chakra.label htmlFor={`${id}-message`} textStyle="label">
            Message
          </chakra.label>
          <Input asChild h="128px" py={2} resize="vertical">
            <textarea
              ref={messageBox}
              id={`${id}-message`}
              data-autofocus
              required
              maxLength={MAX_ISSUE_LENGTH}
              value={report.message}
              onChange={({ target }) => change({ message: target.value })}
            />
          </Input>
        </Stack>

        <TextField
          label="Your email (optional)"
          hint="They see it only so that they can answer you."
          type="email"
          autoComplete="email"
          value={report.reply_to ?? ''}
          onChange={(address) => change({ reply_to: address })}
        />
        {sending.error && (
          <FormError>{sending.error.message.replace(/^reply_to:/, 'Your email')}</FormError>
        )}
      </Stack>

      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" px={6} aria-disabled={sending.isPending}>
          {sending.isPending ? 'Sending...' : 'Send'}
        </Button>
      </DialogActions>
    </form>
  );
}
