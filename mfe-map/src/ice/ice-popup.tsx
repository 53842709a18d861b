import type { IceReport } from '@tern/shared/contract';
import {
  ICE_SAFETY_NOTE,
  formatAge,
  decimalDegrees,
  formatTime,
  icePlace,
} from '@tern/shared/domain';
import { useIceWords } from '@tern/shared/platform';
import { useClock, usePreferences } from '@tern/shared/runtime';
import { Flex, Notice, Span, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const MOST_LISTED = 20;

/** The reports under one marker, newest first. */
export function IcePopup({ reports }: { reports: readonly IceReport[] }): ReactElement {
  const { nowSeconds } = useClock();
  const { timeZone } = usePreferences();
  const toWords = useIceWords();

  return (
    <>
      <Text textStyle="eyebrow" color="muted" py={1} pr={8}>
        {reports.length === 1 ? 'Volunteer ice report' : `${reports.length} volunteer ice reports`}
      </Text>
      <Notice mt={2} py={2} textStyle="caption">
        {ICE_SAFETY_NOTE}
      </Notice>

      <ul>
        {reports.slice(0, MOST_LISTED).map((report) => {
          const { thickness, conditions } = toWords(report);
          const time = Date.parse(report.obs_timestamp) / 1000;

          return (
            <chakra.li
              key={report.ice_report_id}
              mt={2.5}
              pt={2}
              borderTop="divider"
              textStyle="caption"
            >
              <Flex alignItems="baseline" justifyContent="space-between" gap={2}>
                <Span textStyle="reading">{thickness}</Span>
                <b>{formatAge(time, nowSeconds)}</b>
              </Flex>
              <Text fontWeight={600}>{icePlace(report)}</Text>
              <Text>{conditions}</Text>
              <Text textStyle="fine" color="muted">
                {formatTime(time, timeZone)} · {report.simulated ? 'Simulated report' : 'Report'}{' '}
                {report.ice_report_id}
                {report.near && <Span display="block">{decimalDegrees(report)}</Span>}
              </Text>
            </chakra.li>
          );
        })}
      </ul>

      {reports.length > MOST_LISTED && (
        <Text mt={2.5} textStyle="caption" color="muted">
          These are the newest {MOST_LISTED}. Zoom in, or download them all.
        </Text>
      )}
    </>
  );
}
