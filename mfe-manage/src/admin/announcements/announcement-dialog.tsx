import type { Announcement } from '@tern/shared/contract';
import { ANNOUNCEMENT_LEVELS, type AnnouncementLevel } from '@tern/shared/domain';
import { callApi, useClock, usePreferences } from '@tern/shared/runtime';
import { Box, notify } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import { Switch, TextField } from '@tern/shared/ui/form';
import { RichTextField } from '@tern/shared/ui/rich-text-field';
import type { ReactElement } from 'react';
import { FieldPair, FormDialog } from '../../console/form-dialog';
import { useChange } from '../../console/use-change';
import { useDraft } from '../parts/use-draft';
import { BrandField } from './brand-field';
import { findFaults, toBody, toDraft, type Draft } from './draft';

export const LEVEL_LABELS: Record<AnnouncementLevel, string> = {
  info: 'Information',
  warning: 'Warning',
  critical: 'Critical',
};

export interface AnnouncementDialogProps {
  /** The one to edit. */
  announcement?: Announcement;
  onClose: () => void;
}

export function AnnouncementDialog(props: AnnouncementDialogProps): ReactElement {
  const { announcement, onClose } = props;
  const { timeZone } = usePreferences();
  const { nowSeconds } = useClock();
  const isUtc = timeZone === 'UTC';
  const initial = toDraft(announcement, isUtc, nowSeconds);

  const save = useChange(async (draft: Draft) => {
    const now = new Date();
    const faults = findFaults(draft, isUtc, now);
    if (faults.length > 0) throw new Error(faults.join('; '));

    const body = toBody(draft, isUtc, now, announcement && initial);

    await (announcement
      ? callApi('PATCH', `v1/announcements/${announcement.announcement_id}`, { body })
      : callApi('POST', 'v1/announcements', { body }));
  });
  const { draft, set, field, failure } = useDraft(initial, save.error);
  const text = field('announcement_text');

  const finish = (): void => {
    notify.success('The announcement is saved.');
    onClose();
  };

  return (
    <FormDialog
      title={announcement ? 'Edit announcement' : 'New announcement'}
      widthPx={640}
      submitLabel="Save announcement"
      isBusy={save.isPending}
      failure={failure}
      onSubmit={() => save.mutate(draft, { onSuccess: finish })}
      onClose={onClose}
    >
      <TextField data-autofocus label="Title" aria-required {...field('announcement_title')} />
      <RichTextField
        label="Text"
        markup="full"
        initialHtml={initial.announcement_text}
        onChange={text.onChange}
        error={text.error}
      />
      <FieldPair>
        <SelectField label="Level" {...field('announcement_level')}>
          {ANNOUNCEMENT_LEVELS.map((level) => (
            <option key={level} value={level}>
              {LEVEL_LABELS[level]}
            </option>
          ))}
        </SelectField>
        <BrandField {...field('nest_organization_id')} />
        <TextField
          label="Begins"
          type="datetime-local"
          hint="Blank is now"
          {...field('begin_time')}
        />
        <TextField
          label="Expires"
          type="datetime-local"
          hint={`Times are in ${timeZone.replaceAll('_', ' ')}`}
          aria-required
          {...field('expiration_time')}
        />
        <TextField
          label="Button's link"
          hint="Optional. A web address, or a path such as /map"
          {...field('link_url')}
        />
        <TextField label="Button's label" placeholder="Learn more" {...field('link_title')} />
        <TextField
          label="Seconds before it pops up"
          hint="It is in the bell at once"
          inputMode="numeric"
          placeholder="999"
          {...field('announcement_delay_s')}
        />
        <Box alignSelf="center">
          <Switch
            label="Open the link in a new tab"
            isOn={draft.external_link}
            onChange={(external_link) => set({ external_link })}
          />
        </Box>
      </FieldPair>
    </FormDialog>
  );
}
