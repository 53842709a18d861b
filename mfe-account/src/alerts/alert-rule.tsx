import type { ObsAlert } from '@tern/shared/contract';
import { usePreferences } from '@tern/shared/runtime';
import type { ReactElement } from 'react';
import { useUnit } from './use-unit';
import { describeLimits, sensorName } from './wording';

/** 'Wave height above 3 ft' */
export function AlertRule({ alert }: { alert: ObsAlert }): ReactElement {
  const { system } = usePreferences();
  const unit = useUnit(alert.parameter_standard_name);

  return (
    <>
      {sensorName(alert.parameter_name, alert.parameter_depth, system)}{' '}
      {unit && <b>{describeLimits(alert.obs_threshold_alert_configuration, unit)}</b>}
    </>
  );
}
