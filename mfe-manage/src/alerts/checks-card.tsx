import type { HealthAlerts, HealthAlertsChange } from '@tern/shared/contract';
import { platformTypeGroup } from '@tern/shared/domain';
import { callApi, usePreferences } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Box, Button, Flex, Text, notify } from '@tern/shared/ui';
import { FormError, Switch, TextField } from '@tern/shared/ui/form';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { Card } from '../console/card';
import { useChange } from '../console/use-change';
import { limitsIn, readLimit, savedLimits, showLimit, type LimitKey } from './checks';

export interface ChecksCardProps {
  platform: Platform;
  path: string;
  saved: HealthAlerts;
  hasBattery: boolean;
}

export function ChecksCard({ platform, path, saved, hasBattery }: ChecksCardProps): ReactElement {
  const limits = limitsIn(usePreferences().system);
  const stored = savedLimits(saved);
  const [switched, setSwitched] = useState<Partial<Record<LimitKey | 'failing', boolean>>>({});
  const [typed, setTyped] = useState<Partial<Record<LimitKey, string>>>({});
  const [showsErrors, setShowsErrors] = useState(false);
  const change = useChange((body: HealthAlertsChange) => callApi('PUT', path, { body }));

  const { latitude, longitude } = platform;
  const isFailingOn = switched.failing ?? saved.failing_sensors;
  const isOn = (key: LimitKey): boolean => switched[key] ?? stored[key] !== null;
  const hasMoved =
    saved.station && (saved.station.latitude !== latitude || saved.station.longitude !== longitude);

  /** Null when it is off, and a string for an error. */
  const valueOf = (key: LimitKey): number | string | null => {
    if (!isOn(key)) return null;

    const text = typed[key];
    return text === undefined ? (stored[key] ?? limits[key].offered) : readLimit(text, limits[key]);
  };

  const submit = (event: SyntheticEvent): void => {
    const [silence, battery, radius] = [valueOf('silence'), valueOf('battery'), valueOf('station')];

    event.preventDefault();
    setShowsErrors(true);
    if (
      typeof silence === 'string' ||
      typeof battery === 'string' ||
      typeof radius === 'string' ||
      change.isPending
    )
      return;

    const body: HealthAlertsChange = {
      silent_after_seconds: silence && Math.round(silence),
      failing_sensors: isFailingOn,
      min_battery_volts: battery,
      station: radius === null ? null : { latitude, longitude, radius_meters: radius },
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      language: navigator.language,
    };

    change.mutate(body, {
      onSuccess: () => {
        setSwitched({});
        setTyped({});
        notify.success('Health alerts saved.');
      },
    });
  };

  const row = (key: LimitKey, label: string, hint: string, fieldLabel: string): ReactElement => {
    const value = valueOf(key);

    return (
      <Box py={3} borderTop="divider">
        <Switch
          label={label}
          hint={hint}
          isOn={isOn(key)}
          onChange={(next) => setSwitched({ ...switched, [key]: next })}
        />
        {isOn(key) && (
          <Box mt={2} maxW="260px">
            <TextField
              label={`${fieldLabel} (${limits[key].symbol})`}
              inputMode="decimal"
              value={typed[key] ?? showLimit(stored[key] ?? limits[key].offered, limits[key])}
              error={showsErrors && typeof value === 'string' ? value : null}
              onChange={(text) => setTyped({ ...typed, [key]: text })}
            />
          </Box>
        )}
      </Box>
    );
  };

  return (
    <Card title="Tell me when" hint="These choices are yours alone. Each member makes their own.">
      <form noValidate onSubmit={submit}>
        {row(
          'silence',
          'It stops reporting',
          'When no sensor has sent a reading for a time that you choose',
          'Silent for',
        )}
        <Box py={3} borderTop="divider">
          <Switch
            label="A sensor is failing"
            hint="When three readings in a row fail quality control"
            isOn={isFailingOn}
            onChange={(failing) => setSwitched({ ...switched, failing })}
          />
        </Box>
        {row(
          'battery',
          'The battery is low',
          hasBattery
            ? 'When its voltage falls under your limit'
            : 'It has sent no battery voltage yet, so this cannot warn you',
          'Below',
        )}
        {(platformTypeGroup(platform.platform_type) === 'buoy' || saved.station) &&
          row(
            'station',
            'It leaves its station',
            hasMoved
              ? 'The deployment site has changed. Save to watch the new one.'
              : 'When it drifts too far from the deployment site. It must send its position with its readings.',
            'Farther than',
          )}

        {change.error && <FormError>{change.error.message}</FormError>}
        <Flex alignItems="center" justifyContent="space-between" gap={3} pt={3} borderTop="divider">
          <Text textStyle="caption" color="muted">
            {Object.keys({ ...switched, ...typed }).length > 0 && 'Not saved yet'}
          </Text>
          <Button type="submit" variant="primary" aria-disabled={change.isPending}>
            Save alerts
          </Button>
        </Flex>
      </form>
    </Card>
  );
}
