import { Box, EmptyState, Loading, chakra } from '@tern/shared/ui';
import { VideoOff } from 'lucide-react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { kindsToTry } from './webcam-source';

const FILL: CSSProperties = {
  position: 'fixed',
  inset: 0,
  width: '100%',
  height: '100%',
  objectFit: 'contain',
};

/**
 * The page's security policy names no camera's host. So the picture is drawn into an empty frame
 * from the server, whose own policy allows pictures and video from anywhere, and nothing else.
 */
export function WebcamView({ source, label }: { source: URL; label: string }): ReactElement {
  const [body, setBody] = useState<HTMLElement>();
  const [failures, setFailures] = useState(0);
  const [isShowing, setShowing] = useState(false);
  const kind = kindsToTry(source)[failures];

  if (!kind) {
    return (
      <EmptyState role="alert" icon={<VideoOff />} title="The webcam cannot be shown here" px={0} />
    );
  }

  const common = { src: source.href, style: FILL, onError: () => setFailures(failures + 1) };
  const show = (): void => setShowing(true);
  const media =
    kind === 'image' ? (
      <img alt={label} onLoad={show} {...common} />
    ) : (
      <video
        aria-label={label}
        controls
        autoPlay
        muted
        loop
        playsInline
        onLoadedMetadata={show}
        {...common}
      />
    );

  return (
    <Box position="relative" aspectRatio="16 / 9" bg="well" borderRadius="control" overflow="clip">
      {!isShowing && <Loading position="absolute" inset={0} pointerEvents="none" />}
      <chakra.iframe
        title={label}
        src="/webcam/frame"
        boxSize="full"
        tabIndex={kind === 'video' ? 0 : -1}
        onLoad={({ currentTarget: { contentDocument } }) =>
          contentDocument ? setBody(contentDocument.body) : setFailures(Infinity)
        }
      />
      {body && createPortal(media, body)}
    </Box>
  );
}
