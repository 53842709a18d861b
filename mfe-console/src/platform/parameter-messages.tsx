import { parameterMessagesQuery, platformParameterMessagesQuery } from '@tern/shared/api';
import type { ParameterMessage } from '@tern/shared/contract';
import { FLAG, formatDepth, formatTime, isSurface } from '@tern/shared/domain';
import { BadRangeNotes } from '@tern/shared/platform';
import { usePreferences, useQuery } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Notice, Span, chakra } from '@tern/shared/ui';
import { Info } from 'lucide-react';
import type { ReactElement } from 'react';

function Message({ note, subject }: { note: ParameterMessage; subject?: string }): ReactElement {
  const { timeZone } = usePreferences();

  return (
    <chakra.p
      role="note"
      display="flex"
      gap={2.5}
      px={3}
      py={2.5}
      bg="tint"
      borderRadius="control"
      textStyle="small"
    >
      <Span asChild flexShrink={0} mt={0.5} color="primary">
        <Info size={16} />
      </Span>
      <Span minW={0} whiteSpace="pre-line" overflowWrap="anywhere">
        {subject && <b>{subject}: </b>}
        {note.message}{' '}
        <Span color="muted" whiteSpace="nowrap">
          {formatTime(Date.parse(note.created_at) / 1000, timeZone, 'date')}
        </Span>
      </Span>
    </chakra.p>
  );
}

/** A note may say that a sensor is faulty, so a failure must not read as "there are none". */
function Unchecked({ onRetry }: { onRetry: () => unknown }): ReactElement {
  return (
    <Notice>
      The owner’s notes on these readings could not be loaded.{' '}
      <chakra.button
        type="button"
        fontWeight={700}
        textDecoration="underline"
        cursor="pointer"
        onClick={() => onRetry()}
      >
        Try again
      </chakra.button>
    </Notice>
  );
}

/** The owner's notes on one parameter, newest first. */
export function ParameterMessages({ parameterId }: { parameterId: number }): ReactElement {
  const { data, error, refetch } = useQuery(parameterMessagesQuery(parameterId));
  if (!data && error) return <Unchecked onRetry={refetch} />;

  return (
    <>
      {data?.map((note) => (
        <Message key={note.parameter_message_id} note={note} />
      ))}
    </>
  );
}

/** The newest note on each of these readings' parameters, and why any is marked as bad. */
export function ReadingMessages({
  platformId,
  readings,
}: {
  platformId: number;
  readings: readonly Reading[];
}): ReactElement {
  const { system } = usePreferences();
  const { data, error, refetch } = useQuery(platformParameterMessagesQuery(platformId));
  if (!data && error) return <Unchecked onRetry={refetch} />;

  const subjects = readings.map(
    ({ name, parameter: { parameter_id, depth }, qartod, timestamp }) => ({
      parameterId: parameter_id,
      name: isSurface(depth) ? name : `${name}, ${formatDepth(depth, system)}`,
      timestamps: qartod === FLAG.fail ? [timestamp] : [],
    }),
  );

  return (
    <>
      <BadRangeNotes platformId={platformId} failures={subjects} />
      {subjects.map(({ parameterId: id, name }) => {
        const note = data?.find(({ parameter_id }) => parameter_id === id);

        return note && <Message key={id} note={note} subject={name} />;
      })}
    </>
  );
}
