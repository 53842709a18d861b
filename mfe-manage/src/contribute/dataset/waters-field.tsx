import { GREAT_LAKES, waterName } from '@tern/shared/domain';
import { Button, Flex, chakra } from '@tern/shared/ui';
import { useState, type ReactElement } from 'react';

const USUAL = [
  ...GREAT_LAKES,
  'lake-st-clair',
  'st-marys-river',
  'st-clair-river',
  'detroit-river',
  'niagara-river',
  'st-lawrence-river',
];

export interface WatersFieldProps {
  value: string[];
  onChange: (waters: string[]) => void;
}

export function WatersField({ value, onChange }: WatersFieldProps): ReactElement {
  // The API takes other waters too.
  const [offered] = useState([...new Set([...USUAL, ...value])]);

  return (
    <fieldset>
      <chakra.legend textStyle="label" mb={1.5}>
        Waters
      </chakra.legend>
      <Flex gap={1.5} flexWrap="wrap">
        {offered.map((water) => (
          <Button
            key={water}
            variant="chip"
            aria-pressed={value.includes(water)}
            onClick={() =>
              onChange(
                value.includes(water) ? value.filter((one) => one !== water) : [...value, water],
              )
            }
          >
            {waterName(water)}
          </Button>
        ))}
      </Flex>
    </fieldset>
  );
}
