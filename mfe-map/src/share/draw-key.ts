import type { Brand } from '@tern/shared/contract';
import { STATUS_LABELS, type Unit } from '@tern/shared/domain';
import {
  PICTURE_PANEL,
  pictureFont,
  writeLine,
  type Pen,
  type TextStyle,
} from '@tern/shared/platform';
import { MARKER_READINGS, overlayReading, type Pin } from '@tern/shared/scene';
import { FIXED_COLORS } from '@tern/shared/ui';
import { drawStatus } from '../markers/draw-pill';
import type { OverlayLegend } from '../overlays/legend';
import type { Overlay } from '../view/map-state';

const { left: LEFT, textWidth: WIDTH, softInk } = PICTURE_PANEL;
const ROW_PX = 23;
const BOTTOM_PX = 612;

export interface Key {
  /** Undefined when no overlay was drawn. */
  legend: OverlayLegend | undefined;
  overlay: Overlay;
  /** Those that have a marker. Only their signs are explained. */
  pins: readonly Pin[];
  unit: Unit | undefined;
  brand: Brand;
}

function drawScale(pen: Pen, legend: OverlayLegend, top: number, brand: Brand): void {
  const { title, symbol, colors, ticks } = legend;
  const bandPx = WIDTH / colors.length;
  const small = { font: pictureFont(brand, '500 15px'), color: softInk };

  writeLine(pen, `${title}, ${symbol}`, LEFT, top, {
    font: pictureFont(brand, '600 17px'),
    color: FIXED_COLORS.card,
  });
  colors.forEach((color, index) => {
    pen.fillStyle = color;
    pen.fillRect(Math.floor(LEFT + index * bandPx), top + 16, Math.ceil(bandPx), 16);
  });
  pen.strokeStyle = softInk;
  pen.strokeRect(LEFT - 0.5, top + 15.5, WIDTH + 1, 17);

  for (const { label, share } of ticks) {
    writeLine(pen, label, LEFT + share * WIDTH, top + 47, { ...small, align: 'center' });
  }
}

/** Fills the foot of the panel, from the bottom up. */
export function drawKey(pen: Pen, { legend, overlay, pins, unit, brand }: Key): void {
  const style: TextStyle = { font: pictureFont(brand, '500 15px'), color: softInk };
  const statuses = [...new Set(pins.map(({ status }) => status))].sort();
  const readings = pins.flatMap(({ reading }) => reading ?? []);
  const doubts = [
    readings.some(({ isUnconfirmed }) => isUnconfirmed) && '? unconfirmed',
    readings.some(({ isOld }) => isOld) && 'Clock: old reading',
  ];
  const notes = [
    unit &&
      readings.length > 0 &&
      `Markers: ${MARKER_READINGS[overlayReading(overlay)].legend}, ${unit.symbol}`,
    pins.length > 0 && '+4: more nearby',
    doubts.filter(Boolean).join(' · '),
  ].filter((note): note is string => Boolean(note));

  const statusRows = Math.ceil(statuses.length / 2);
  const top = BOTTOM_PX - (statusRows + notes.length - 1) * ROW_PX;

  if (legend) drawScale(pen, legend, top - 82, brand);

  statuses.forEach((status, index) => {
    const x = LEFT + (index % 2) * (WIDTH / 2);
    const y = top + Math.floor(index / 2) * ROW_PX;

    pen.beginPath();
    pen.arc(x + 10, y, 10, 0, 2 * Math.PI);
    pen.fillStyle = FIXED_COLORS.card;
    pen.fill();
    drawStatus(pen, status, { x: x + 10, y }, brand);
    writeLine(pen, STATUS_LABELS[status], x + 27, y + 1, style);
  });
  notes.forEach((note, index) => {
    writeLine(pen, note, LEFT, top + (statusRows + index) * ROW_PX + 1, style);
  });
}
