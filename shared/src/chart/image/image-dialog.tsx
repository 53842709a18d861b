import { Box, Button, Loading, Text, chakra } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import { Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { ReadingsButton } from './readings-button';
import { saveChartImage } from './save-image';
import { renderChartImage, type ImageFormat, type ShownChart } from './shown-chart';

/** Undefined while it is drawn, and null when that failed. */
function usePreview(chart: ShownChart): string | null | undefined {
  const [url, setUrl] = useState<string | null>();

  useEffect(() => {
    const made = renderChartImage(chart, 'svg').then(
      (image) => URL.createObjectURL(image),
      () => null,
    );

    void made.then(setUrl);
    return () => void made.then((done) => done && URL.revokeObjectURL(done));
  }, [chart]);

  return url;
}

export function ImageDialog({
  chart,
  onClose,
}: {
  chart: ShownChart;
  onClose: () => void;
}): ReactElement {
  const preview = usePreview(chart);
  const [isBusy, setBusy] = useState(false);

  const save = async (format: ImageFormat): Promise<void> => {
    if (isBusy) return;

    setBusy(true);
    if (await saveChartImage(chart, format)) onClose();
    setBusy(false);
  };

  return (
    <Dialog title="Download chart" widthPx={680} onClose={onClose}>
      <Box
        layerStyle="tile"
        aspectRatio={16 / 9}
        overflow="hidden"
        display="grid"
        placeItems="center"
      >
        {preview && <chakra.img src={preview} alt={`Preview of ${chart.title}`} w="full" />}
        {preview === undefined && <Loading />}
        {preview === null && <Text role="alert">The preview could not be made.</Text>}
      </Box>
      <Text mt={3} textStyle="small" color="muted">
        PNG suits slides and messages, and SVG stays sharp in print. CSV has every reading of this
        view, with its quality flag.
      </Text>

      <DialogActions>
        <ReadingsButton chart={chart} />
        <Button px={3} aria-disabled={isBusy} onClick={() => void save('svg')}>
          <Download size={16} /> SVG
        </Button>
        <Button px={3} variant="primary" aria-disabled={isBusy} onClick={() => void save('png')}>
          <Download size={16} /> PNG
        </Button>
      </DialogActions>
    </Dialog>
  );
}
