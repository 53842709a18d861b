import { ICE_SAFETY_NOTE, links } from '@tern/shared/domain';
import { PageTitle } from '@tern/shared/page';
import { usePageTitle } from '@tern/shared/runtime';
import { Box, Button, Grid, Link, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import { TextField } from '@tern/shared/ui/form';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { toWallTime } from '../deployments/wall-time';
import { dateWindow } from './draft';
import { OutcomeDialog } from './outcome-dialog';
import { PositionFields } from './position-fields';
import { Question } from './question';
import { ThicknessField } from './thickness-field';
import { useIceForm } from './use-ice-form';

const TITLE = 'Add Ice Thickness Data';
const CARD = { layerStyle: 'card', p: { base: 4, md: 5 } } as const;

export function IcePage(): ReactElement {
  const form = useIceForm();
  const { draft, faults, present, change } = form;

  const fillPresent = (): void => {
    const [date, time] = toWallTime(present.nowSeconds, present.timeZone).split('T');

    change({ date, time });
  };

  usePageTitle(TITLE);

  return (
    <Stack gap={3} maxW="1080px" mx="auto" p={{ base: 4, md: 0 }}>
      <PageTitle>{TITLE}</PageTitle>
      <Text color="muted">
        Your report goes on <Link to={links.iceReports()}>the public map</Link> as a volunteer
        report, with its time and position, and never with your name. Every field is required.
      </Text>
      <Notice>{ICE_SAFETY_NOTE} Never go out on the ice just to measure it.</Notice>

      <chakra.form
        noValidate
        aria-label={TITLE}
        display="grid"
        gridTemplateAreas={{ base: '"when" "where" "what"', lg: '"when what" "where what"' }}
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 6fr) minmax(0, 5fr)' }}
        alignItems="start"
        gap={3}
        onSubmit={form.submit}
      >
        <Grid {...CARD} gridArea="when" gridTemplateColumns="1fr 1fr" gap={3}>
          <TextField
            label="Observation Date"
            type="date"
            required
            {...dateWindow(present)}
            hint="Within the last year"
            value={draft.date}
            error={faults.date}
            onChange={(date) => change({ date })}
          />
          <TextField
            label="Observation Time"
            type="time"
            required
            hint={`In ${present.timeZone.replaceAll('_', ' ')} time`}
            value={draft.time}
            error={faults.time}
            onChange={(time) => change({ time })}
          />
          <Button gridColumn="1 / -1" onClick={fillPresent}>
            <Clock size={16} /> Use Current Time
          </Button>
        </Grid>

        <Box {...CARD} gridArea="where">
          <PositionFields form={form} />
        </Box>

        <Stack {...CARD} gridArea="what" gap={5}>
          <ThicknessField
            label="Ice Thickness"
            value={draft.ice}
            error={faults.ice}
            onChange={(ice) => change({ ice })}
          />
          <Question
            label="Is the Ice Land-Fast?"
            hint="Frozen to the shore, not adrift"
            value={draft.isLandFast}
            error={faults.isLandFast}
            onChange={(isLandFast) => change({ isLandFast })}
          />
          <Question
            label="Is Snow Cover Present?"
            hint="On the ice where you measured"
            value={draft.hasSnow}
            error={faults.hasSnow}
            onChange={(hasSnow) => change({ hasSnow })}
          />
          {draft.hasSnow === 'yes' && (
            <ThicknessField
              label="Surface Snow Thickness"
              value={draft.snow}
              error={faults.snow}
              onChange={(snow) => change({ snow })}
            />
          )}
          <Button type="submit" variant="primary" aria-disabled={form.isSending}>
            {form.isSending ? 'Submitting...' : 'Submit'}
          </Button>
        </Stack>
      </chakra.form>

      {form.outcome && <OutcomeDialog outcome={form.outcome} onClose={form.dismissOutcome} />}
    </Stack>
  );
}
