import type { Brand } from '@tern/shared/contract';
import { SHARE_PICTURE } from '@tern/shared/domain';
import {
  PICTURE_PANEL,
  pictureFont,
  writeBlock,
  writeLine,
  type Pen,
  type TextStyle,
} from '@tern/shared/platform';
import { FIXED_COLORS } from '@tern/shared/ui';
import type { PictureTile } from './picture-tiles';

const MARGIN_PX = 32;
const GAP_PX = 16;
const PADDING_PX = 24;
const AREA_PX = SHARE_PICTURE.width - PICTURE_PANEL.width;
const TILE = {
  width: (AREA_PX - 2 * MARGIN_PX - GAP_PX) / 2,
  height: (SHARE_PICTURE.height - 2 * MARGIN_PX - 2 * GAP_PX) / 3,
};

function drawTile(pen: Pen, tile: PictureTile, brand: Brand): void {
  const { ink, muted, primary } = brand.colors;
  const style = (font: string, color: string): TextStyle => ({
    font: pictureFont(brand, font),
    color,
  });
  const line = { x: PADDING_PX, width: TILE.width - 2 * PADDING_PX, lineHeight: 28 };
  const write = (text: string, x: number, y: number, look: TextStyle): number =>
    x + (text ? writeLine(pen, text, x, y, look) + 10 : 0);

  pen.beginPath();
  pen.roundRect(0, 0, TILE.width, TILE.height, 14);
  Object.assign(pen, { fillStyle: FIXED_COLORS.card, strokeStyle: FIXED_COLORS.divider });
  pen.fill();
  pen.stroke();

  writeBlock(pen, tile.name, { ...line, y: 18, ...style('600 21px', ink) });
  const valueEnd = write(tile.value, PADDING_PX, 88, style('700 54px', ink));
  write(tile.symbol, valueEnd, 98, style('500 24px', muted));

  const bearingEnd = write(tile.bearing, PADDING_PX, 132, style('700 18px', primary));
  write(tile.doubt, bearingEnd, 132, style('700 18px', FIXED_COLORS.suspectInk));
  write(tile.time, PADDING_PX, 161, style('500 17px', muted));
}

/** Two columns of tiles, in the middle of what the picture's panel leaves. */
export function drawTiles(pen: Pen, tiles: readonly PictureTile[], brand: Brand): void {
  const rows = Math.ceil(tiles.length / 2);
  const top = (SHARE_PICTURE.height - rows * (TILE.height + GAP_PX) + GAP_PX) / 2;

  if (tiles.length === 0) {
    writeLine(
      pen,
      'No recent readings',
      PICTURE_PANEL.width + AREA_PX / 2,
      SHARE_PICTURE.height / 2,
      {
        font: pictureFont(brand, '600 36px', 'heading'),
        color: brand.colors.muted,
        align: 'center',
      },
    );
  }

  tiles.forEach((tile, index) => {
    pen.save();
    pen.translate(
      PICTURE_PANEL.width + MARGIN_PX + (index % 2) * (TILE.width + GAP_PX),
      top + Math.floor(index / 2) * (TILE.height + GAP_PX),
    );
    drawTile(pen, tile, brand);
    pen.restore();
  });
}
