import type { PeriodState } from '@tern/shared/chart';
import type { TabProps } from '../console/tab-props';
import type { Sensor } from './use-sensors';

/** What the cards of a parameter's page share. */
export interface SensorProps extends TabProps {
  sensor: Sensor;
  state: PeriodState;
  /** The time of the chosen reading. Without one, it is the latest. */
  pickedAt: number | undefined;
  onPick: (timestamp: number | undefined) => void;
}
