import { parameterConfigurationsQuery } from '@tern/shared/api';
import type { ErddapPreview } from '@tern/shared/contract';
import { counted, decimalDegrees, platformTypeLabel } from '@tern/shared/domain';
import { useQuery } from '@tern/shared/runtime';
import { Box, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Loaded } from '../parts/loaded';
import { useTimeText } from '../parts/use-time-text';
import { candidates, type Choices } from './erddap-request';
import { VariableRow } from './variable-row';

export interface PreviewProps {
  preview: ErddapPreview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function Preview({ preview, choices, onChange }: PreviewProps): ReactElement {
  const { platform, institution, last_row } = preview;
  const variables = candidates(preview);
  const readCount = variables.filter(({ role }) => role === 'reading').length;
  const catalog = useQuery(parameterConfigurationsQuery());
  const time = useTimeText();

  return (
    <chakra.section aria-label="Preview">
      <Box role="status" p={4} mb={3} bg="tint" borderRadius="control" textStyle="small">
        <chakra.h3 textStyle="cardTitle">{platform.platform_name}</chakra.h3>
        <Text mt={1}>
          {[
            platform.org_platform_id,
            platformTypeLabel(platform.platform_type),
            decimalDegrees(platform),
            institution,
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        <Text>
          {readCount} of {counted(variables.length, 'variable')} would be read.{' '}
          {last_row ? `Its last row is from ${time.dated(last_row)}.` : 'It has no rows yet.'}
        </Text>
      </Box>
      <Loaded name="The parameters" call={catalog}>
        {(entries) => (
          <ul aria-label="Variables">
            {variables.map((variable) => (
              <VariableRow
                key={variable.name}
                variable={variable}
                catalog={entries}
                choice={choices[variable.name]}
                onChange={(choice) => onChange({ ...choices, [variable.name]: choice })}
              />
            ))}
          </ul>
        )}
      </Loaded>
    </chakra.section>
  );
}
