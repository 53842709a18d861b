import type { DirectionSense } from '@tern/shared/domain';
import { BearingLabel, ReadingValue, type ReadingValueProps } from '@tern/shared/platform';
import type { ReactElement } from 'react';

export interface SensorValueProps extends ReadingValueProps {
  configuration: { sense?: DirectionSense };
}

/** A direction also says which way it is meant, as a vane that is read backwards passes every test. */
export function SensorValue({
  configuration: { sense },
  ...reading
}: SensorValueProps): ReactElement {
  if (!sense) return <ReadingValue {...reading} />;

  return (
    <span>
      <ReadingValue {...reading} /> <BearingLabel degrees={reading.value} sense={sense} />
    </span>
  );
}
