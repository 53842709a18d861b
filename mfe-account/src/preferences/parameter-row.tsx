import type { ParameterConfiguration } from '@tern/shared/contract';
import { chosenUnit, isPinned, offeredUnits, systemUnit } from '@tern/shared/domain';
import { offerFocus, setPreferences, usePreferences } from '@tern/shared/runtime';
import { Button, Flex, Span } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { Pin } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';

const HIGHLIGHT = {
  bg: 'tint',
  boxShadow: '-8px 0 var(--tern-colors-tint), -11px 0 var(--tern-colors-accent)',
};

function UnitChoice({
  configuration,
}: {
  configuration: ParameterConfiguration;
}): ReactElement | null {
  const preferences = usePreferences();
  const units = offeredUnits(configuration);
  const { symbol } = systemUnit(configuration, preferences);

  if (units.length < 2) return null;

  return (
    <Select
      aria-label={`Unit of ${configuration.display_name.en}`}
      value={chosenUnit(configuration, preferences)?.id ?? ''}
      onChange={({ target }) =>
        setPreferences({
          parameter: { name: configuration.standard_name, value: target.value || null },
        })
      }
      flexShrink={0}
      w={{ base: '150px', md: '170px' }}
      h={{ base: 'touch', md: 9 }}
    >
      <option value="">Default ({symbol})</option>
      {units.map((unit) => (
        <option key={unit.id} value={unit.id}>
          {unit.symbol}
        </option>
      ))}
    </Select>
  );
}

export interface ParameterRowProps {
  configuration: ParameterConfiguration;
  /** The person came for this one: it is scrolled to, and its pin takes the focus. */
  isWanted: boolean;
}

export function ParameterRow({ configuration, isWanted }: ParameterRowProps): ReactElement {
  const { standard_name: name, display_name } = configuration;
  const pinned = isPinned(name, usePreferences());
  const pin = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isWanted) return;

    // A frame later, as the shell first takes every new page to its top.
    const frame = requestAnimationFrame(() => {
      pin.current?.scrollIntoView({ block: 'center' });
      offerFocus(pin.current);
    });
    return () => cancelAnimationFrame(frame);
  }, [isWanted]);

  return (
    <Flex
      as="li"
      alignItems="center"
      gap={1.5}
      py={1.5}
      borderTop="divider"
      {...(isWanted && HIGHLIGHT)}
    >
      <Span flex={1} minW={0} textStyle="label" lineHeight={1.25} overflowWrap="anywhere">
        {display_name.en}
      </Span>
      <UnitChoice configuration={configuration} />
      <Button
        ref={pin}
        variant="ghost"
        shape="icon"
        aria-label={`Pin ${display_name.en}`}
        aria-pressed={pinned}
        title={pinned ? 'Unpin' : 'Pin'}
        color={pinned ? 'primary' : 'muted'}
        onClick={() => setPreferences({ parameter: { name, pinned: !pinned } })}
      >
        <Pin size={18} fill={pinned ? 'currentColor' : 'none'} />
      </Button>
    </Flex>
  );
}
