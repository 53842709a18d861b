import type { PlatformMarker } from '@tern/shared/contract';
import { formatDepth } from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  useReadings,
  useSilenceMessage,
} from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { isDeep } from '@tern/shared/scene';
import { Box, Flex, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { SamplePopupBody } from '../omics/sample-popup-body';
import { PopupNote } from './popup-note';
import { espRows, standardRows, type PopupRow } from './popup-readings';

function Row({ label, reading }: PopupRow): ReactElement {
  const { system } = usePreferences();
  const { sense } = reading.configuration;

  return (
    <chakra.li display="flex" alignItems="center" justifyContent="space-between" gap={2} py={1}>
      <Box minW={0} lineHeight={1.25}>
        <Box textStyle="caption" fontWeight={600}>
          {label}
          {isDeep(reading) && ` at ${formatDepth(reading.depthMeters, system)}`}
        </Box>
        <Flex textStyle="fine" gap={2}>
          <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
          <FlagBadge flag={reading.qartod} />
        </Flex>
      </Box>
      <Flex alignItems="center" gap={2}>
        {sense && <BearingLabel degrees={reading.value} sense={sense} />}
        <ReadingValue
          value={reading.value}
          unit={reading.unit}
          qualifier={reading.qualifier}
          textStyle="readingSmall"
        />
      </Flex>
    </chakra.li>
  );
}

function LatestReadings({ platform }: { platform: PlatformMarker }): ReactElement {
  const { current, error } = useReadings(platform);
  const silence = useSilenceMessage(platform);

  if (!current) {
    return <PopupNote>{error ? 'The readings could not be loaded.' : 'Loading...'}</PopupNote>;
  }

  const isEsp = platform.platform_type === 'esp_site';
  if (current.length === 0)
    return <PopupNote>{isEsp ? 'This ESP has not yet sent data' : silence}</PopupNote>;

  const rows = isEsp ? espRows(current) : standardRows(current);
  if (rows.length === 0) return <PopupNote>Open it to see its readings.</PopupNote>;

  return (
    <ul>
      {rows.map((row) => (
        <Row key={row.label} {...row} />
      ))}
    </ul>
  );
}

export function PopupBody({ platform }: { platform: PlatformMarker }): ReactElement {
  return platform.platform_type === 'sampling_location' ? (
    <SamplePopupBody platform={platform} />
  ) : (
    <LatestReadings platform={platform} />
  );
}
