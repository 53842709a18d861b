import type { Sample } from '@tern/shared/contract';
import { FLAG, findingsOf, formatPercent, slicesOf } from '@tern/shared/domain';
import { Swatch } from '@tern/shared/platform';
import { Flex, Span, Stack, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { DONUT_SIZE, donutArcs } from '../markers/donut-arcs';
import { PopupNote } from '../popups/popup-note';
import type { OmicsFilter } from './filter';
import { leadingSlices, ringOf } from './pin-sample';

export interface SharesProps extends Pick<OmicsFilter, 'kind' | 'name'> {
  sample: Sample;
  /** How many are named beside the donut. */
  most?: number;
}

export function Shares({ sample, kind, name, most = Infinity }: SharesProps): ReactElement {
  const findings = findingsOf(sample.results, kind);
  const slices = slicesOf(findings, name);

  if (slices.length === 0) return <PopupNote>No {kind}s were detected</PopupNote>;

  return (
    <Flex alignItems="center" gap={3}>
      <chakra.svg
        role="img"
        aria-label={`Shares of ${kind}s`}
        viewBox={`0 0 ${DONUT_SIZE} ${DONUT_SIZE}`}
        boxSize="68px"
        flexShrink={0}
      >
        {donutArcs(ringOf(slices)).map(({ d, fill }) => (
          <path key={fill} d={d} fill={fill} stroke="#FFF" strokeWidth={0.15} />
        ))}
      </chakra.svg>
      <Stack as="ul" flex={1} minW={0} textStyle="fine">
        {leadingSlices(slices, name, most).map((slice) => {
          const found = findings.find((one) => one.name === slice.name);

          return (
            <Flex
              as="li"
              key={slice.name}
              alignItems="center"
              gap={1.5}
              fontWeight={slice.name === name ? 700 : undefined}
            >
              <Swatch color={slice.color} />
              <Span flex={1} truncate>
                {slice.label}
              </Span>
              <Span fontWeight={700} fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
                {(kind === 'toxin' && found?.amount) || formatPercent(slice.percent)}
                {found?.result.qartod === FLAG.suspect && ' (unconfirmed)'}
              </Span>
            </Flex>
          );
        })}
      </Stack>
    </Flex>
  );
}
