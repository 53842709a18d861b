import { useSilenceMessage, type ReadingsResult } from '@tern/shared/platform';
import { summaryOf, type Pin } from '@tern/shared/scene';
import { Button, Flex, Loading, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { MappedSample } from '../omics/mapped-sample';
import { SheetSummary } from './sheet-summary';

export interface CollapsedBodyProps {
  pin: Pin;
  readings: ReadingsResult;
  onExpand: () => void;
}

function Remark({
  text,
  action,
  onClick,
}: {
  text: string;
  action: string;
  onClick: () => void;
}): ReactElement {
  return (
    <Flex flex={1} alignItems="center" justifyContent="space-between" gap={4} px={4} pb={4}>
      <Text color="muted">{text}</Text>
      <Button onClick={onClick}>{action}</Button>
    </Flex>
  );
}

export function CollapsedBody({ pin, readings, onExpand }: CollapsedBodyProps): ReactElement {
  const silence = useSilenceMessage(pin.platform);

  if (pin.sample)
    return <MappedSample obsDatasetId={pin.platform.obs_dataset_id} most={3} px={4} gap={0} />;
  if (readings.error)
    return (
      <Remark text="The readings could not be loaded." action="Retry" onClick={readings.retry} />
    );
  if (!readings.current) return <Loading p={5} />;

  const summary = summaryOf(readings.current);
  if (summary.length > 0) return <SheetSummary readings={summary} />;

  const text = readings.current.length > 0 ? 'It has no readings to sum up.' : silence;
  return <Remark text={text} action="Details" onClick={onExpand} />;
}
