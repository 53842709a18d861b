import { latestObservationsQuery } from '@tern/shared/api';
import type { ObsAlert } from '@tern/shared/contract';
import { formatValue, links, withSymbol } from '@tern/shared/domain';
import { FlagBadge, ReadingAge } from '@tern/shared/platform';
import { useQuery } from '@tern/shared/runtime';
import { Button, Flex, Link, Span, Stack, Text, chakra } from '@tern/shared/ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { AlertRule } from '../alert-rule';
import { TONES, ToneIcon } from '../tone-icon';
import { useUnit } from '../use-unit';
import { STATES } from '../wording';
import { RenameForm } from './rename-form';

function Latest({ alert }: { alert: ObsAlert }): ReactElement | null {
  const unit = useUnit(alert.parameter_standard_name);
  const { data } = useQuery(latestObservationsQuery(alert.obs_dataset_id));
  const latest = data?.[0]?.parameters.find((one) => one.parameter_id === alert.parameter_id);
  const reading = latest?.observations[0];
  if (!unit || !reading) return null;

  return (
    <>
      <Span color="muted">
        {withSymbol(formatValue(reading.value, unit, reading.qualifier), unit)},{' '}
        <ReadingAge moment={reading} intervalSeconds={latest.interval_seconds} />
      </Span>
      <FlagBadge flag={reading.qartod} />
    </>
  );
}

export function AlertRow({
  alert,
  onRemove,
}: {
  alert: ObsAlert;
  onRemove: () => void;
}): ReactElement {
  const { name, obs_dataset_id, parameter_id } = alert;
  const { label, tone, note } = STATES[alert.state];
  const [stage, setStage] = useState<'shown' | 'editing' | 'edited'>('shown');
  const pencil = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (stage === 'edited') pencil.current?.focus();
  }, [stage]);

  if (stage === 'editing') return <RenameForm alert={alert} onClose={() => setStage('edited')} />;

  return (
    <Flex gap={3}>
      <ToneIcon tone={tone} />
      <Stack flex={1} minW={0} gap={0.5} overflowWrap="anywhere">
        <chakra.h3 fontWeight={700} lineHeight={1.3}>
          {name}
        </chakra.h3>
        <Text textStyle="small">
          <AlertRule alert={alert} />
          {parameter_id !== null && (
            <>
              {' at '}
              <Link to={links.parameter(obs_dataset_id, parameter_id)}>{alert.platform_name}</Link>
            </>
          )}
        </Text>
        <Flex alignItems="center" columnGap={2.5} flexWrap="wrap" textStyle="caption">
          <Span color={TONES[tone].color} fontWeight={700}>
            {note ? `${label}. ${note}` : label}
          </Span>
          {parameter_id !== null && <Latest alert={alert} />}
        </Flex>
      </Stack>
      <Flex flexDirection={{ base: 'column', md: 'row' }} m={{ base: -2, md: 0 }} color="muted">
        <Button
          ref={pencil}
          variant="ghost"
          shape="icon"
          aria-label={`Rename ${name}`}
          title="Rename"
          onClick={() => setStage('editing')}
        >
          <Pencil size={17} />
        </Button>
        <Button
          variant="ghost"
          shape="icon"
          aria-label={`Remove ${name}`}
          title="Remove"
          onClick={onRemove}
        >
          <Trash2 size={17} />
        </Button>
      </Flex>
    </Flex>
  );
}
