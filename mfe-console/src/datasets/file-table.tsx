import { formatFileSize } from '@tern/shared/domain';
import type { Dataset, DatasetFile } from '@tern/shared/contract';
import { apiUrl, bus, callApi, saveFile, useIsSignedIn } from '@tern/shared/runtime';
import {
  Box,
  Button,
  EmptyState,
  Span,
  Text,
  VisuallyHidden,
  chakra,
  notify,
} from '@tern/shared/ui';
import {
  Download,
  File,
  FileArchive,
  FileBox,
  FileBraces,
  FileImage,
  FileSpreadsheet,
  FileText,
  FolderOpen,
  type LucideIcon,
} from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';

const TYPES: [RegExp, string, LucideIcon][] = [
  [/\.(csv|tsv|xlsx?|ods)$/i, 'Table', FileSpreadsheet],
  [/\.(zip|gz|tgz|tar|7z)$/i, 'Archive', FileArchive],
  [/\.(nc4?|h5|hdf|parquet)$/i, 'Binary data', FileBox],
  [/\.((geo)?json|xml|kml)$/i, 'Structured text', FileBraces],
  [/\.(png|jpe?g|tiff?|webp|svg)$/i, 'Image', FileImage],
  [/\.(txt|md|pdf|docx?)$/i, 'Document', FileText],
];

function FileRow({ dataset, file }: { dataset: Dataset; file: DatasetFile }): ReactElement {
  const { filename } = file;
  const [, type = 'File', Icon = File] = TYPES.find(([ending]) => ending.test(filename)) ?? [];
  const path = `v1/datasets/${dataset.id}/files`;

  // A plain link carries no token, so it only reaches what a visitor may see.
  const needsToken = useIsSignedIn() && !dataset.is_public;

  function download(event: MouseEvent): void {
    bus.emit('analytics:event', { name: 'download', properties: { dataset: dataset.id } });
    if (!needsToken) return;

    event.preventDefault();
    callApi<Blob>('GET', path, { params: { filename }, isFile: true }).then(
      (blob) => saveFile(filename, blob),
      (error: Error) => notify.error(`${filename} could not be downloaded. ${error.message}`),
    );
  }

  return (
    <chakra.tr borderTop="divider" _hover={{ bg: 'tint' }}>
      <chakra.td color="primary">
        <Icon size={22} role="img" aria-label={type} />
      </chakra.td>
      <chakra.th scope="row" w="full">
        <Text textStyle="label" overflowWrap="anywhere">
          {filename}
        </Text>
        {file.description && (
          <Text textStyle="caption" color="muted" fontWeight={500}>
            {file.description}
          </Text>
        )}
      </chakra.th>
      <chakra.td textAlign="right" whiteSpace={{ md: 'nowrap' }}>
        {formatFileSize(file).replace(/ (\w+)$/, '\u00a0$1')}
      </chakra.td>
      <td>
        <Button asChild px={3}>
          <a
            href={apiUrl(path, { filename })}
            download
            aria-label={`Download ${filename}`}
            onClick={download}
          >
            <Download size={16} /> <Span hideBelow="md">Download</Span>
          </a>
        </Button>
      </td>
    </chakra.tr>
  );
}

export function FileTable({ dataset }: { dataset: Dataset }): ReactElement {
  const isRecord = dataset.kind === 'platform';

  if (dataset.files.length === 0) {
    return (
      <EmptyState layerStyle="card" icon={<FolderOpen />} title="No data available" py={16}>
        <Text color="muted">
          {isRecord ? 'This platform has sent no readings yet.' : 'Its owner has added no files.'}
        </Text>
      </EmptyState>
    );
  }

  return (
    <Box layerStyle="card" overflow="hidden">
      <chakra.table
        aria-label="Files"
        w="full"
        textAlign="left"
        textStyle="small"
        css={{
          '& :is(th, td)': { py: 2.5, pl: { base: 2.5, md: 5 } },
          '& :is(th, td):last-child': { pr: { base: 2.5, md: 5 } },
        }}
      >
        <chakra.thead textStyle="caption" color="muted">
          <tr>
            <th scope="col">
              <VisuallyHidden>Type</VisuallyHidden>
            </th>
            <th scope="col">Name</th>
            <chakra.th scope="col" textAlign="right">
              Size
            </chakra.th>
            <th scope="col">
              <VisuallyHidden>Download</VisuallyHidden>
            </th>
          </tr>
        </chakra.thead>
        <tbody>
          {dataset.files.map((file) => (
            <FileRow key={file.filename} dataset={dataset} file={file} />
          ))}
        </tbody>
      </chakra.table>
      {isRecord && (
        <Text px={{ base: 4, md: 5 }} py={3} borderTop="divider" textStyle="caption" color="muted">
          A season runs from March 1. Files have metric units, UTC times and a quality flag beside
          each value.
        </Text>
      )}
    </Box>
  );
}
