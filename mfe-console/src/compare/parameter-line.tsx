import { FLAG, HEADLINES, formatDepth, isSurface, links } from '@tern/shared/domain';
import {
  BearingLabel,
  FlagBadge,
  ReadingAge,
  ReadingValue,
  TemperatureSwatch,
} from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { Button, Flex, Link, Span, VisuallyHidden } from '@tern/shared/ui';
import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { Placeholder } from '../page/placeholder';
import type { ParameterCell, ParameterRow } from './parameters';
import { RowName } from './table-parts';

function Value({ platform, isLoaded, entry }: ParameterCell): ReactElement {
  const { system } = usePreferences();

  if (!isLoaded) return <Placeholder h={6} w="60%" />;
  if (!entry) {
    return (
      <Span color="muted">
        <span aria-hidden>–</span>
        <VisuallyHidden>No data available</VisuallyHidden>
      </Span>
    );
  }

  const { reading, isCurrent } = entry;
  const { parameter, configuration, bearing, depthMeters } = reading;
  if (!isCurrent) {
    return (
      <Span color="muted" textStyle="caption">
        No recent observations
      </Span>
    );
  }
  if (reading.qartod === FLAG.fail) return <FlagBadge flag={reading.qartod} />;

  return (
    <Link
      to={links.parameter(platform.obs_dataset_id, parameter.parameter_id)}
      variant="plain"
      display="flex"
      flexDirection={{ base: 'column', xl: 'row' }}
      alignItems={{ xl: 'center' }}
      justifyContent="space-between"
      flexWrap="wrap"
      columnGap={2}
      borderRadius="4px"
      _hover={{ color: 'primary' }}
    >
      <Flex alignItems="center" columnGap={2} flexWrap="wrap">
        {parameter.standard_name === HEADLINES.water && (
          <TemperatureSwatch kelvin={reading.value} />
        )}
        <ReadingValue {...reading} textStyle="readingSmall" />
        {configuration.sense && bearing && <BearingLabel {...bearing} />}
        <FlagBadge flag={reading.qartod} />
      </Flex>
      <Flex textStyle="fine" color="muted" columnGap={1} flexWrap="wrap">
        {!isSurface(depthMeters) && <span>{formatDepth(depthMeters, system)} deep ·</span>}
        <ReadingAge moment={reading} intervalSeconds={reading.intervalSeconds} />
      </Flex>
    </Link>
  );
}

export function ParameterLine({
  row: { label, cells },
  onChart,
}: {
  row: ParameterRow;
  onChart: () => void;
}): ReactElement {
  return (
    <tr>
      <RowName>
        {label}
        <Button
          variant="ghost"
          shape="icon"
          color="primary"
          mr={{ base: -2, md: -3 }}
          my={-1}
          aria-label={`Chart ${label}`}
          title="Chart the last 7 days"
          disabled={!cells.some(({ entry }) => entry)}
          onClick={onChart}
        >
          <ChartLine size={18} />
        </Button>
      </RowName>
      {cells.map((cell) => (
        <td key={cell.platform.obs_dataset_id}>
          <Value {...cell} />
        </td>
      ))}
    </tr>
  );
}
