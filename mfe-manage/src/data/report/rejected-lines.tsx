import type { ImportReport } from '@tern/shared/contract';
import { saveFile } from '@tern/shared/runtime';
import { Button, Flex, Text, chakra } from '@tern/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Disclosure } from './disclosure';

export function RejectedLines({ report }: { report: ImportReport }): ReactElement {
  const { rejected, rejected_count: total } = report;

  const download = (): void => {
    const lines = rejected.map(({ line, reason }) => `Line ${line}: ${reason}\n`);

    saveFile('rejected-lines.txt', new Blob(lines, { type: 'text/plain' }));
  };

  const footer = (
    <Flex
      alignItems="center"
      justifyContent="space-between"
      gap={3}
      px={3}
      py={1}
      borderTop="divider"
    >
      <Text textStyle="caption" color="muted">
        {total > rejected.length &&
          `These are the first ${rejected.length.toLocaleString('en-US')}. `}
        The rest of the file is not affected.
      </Text>
      <Button variant="ghost" color="primary" px={2} onClick={download}>
        <Download size={16} /> Save list
      </Button>
    </Flex>
  );

  return (
    <Disclosure title="Rejected lines" isOpenAtFirst footer={footer}>
      <chakra.table
        w="full"
        textAlign="left"
        css={{ '& :is(th, td)': { py: 1, verticalAlign: 'top' } }}
      >
        <chakra.thead textStyle="caption" color="muted" fontWeight={700}>
          <tr>
            <chakra.th scope="col" w="72px">
              Line
            </chakra.th>
            <th scope="col">Reason</th>
          </tr>
        </chakra.thead>
        <tbody>
          {rejected.map(({ line, reason }, index) => (
            <tr key={index}>
              <td>{line}</td>
              <td>{reason}</td>
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Disclosure>
  );
}
