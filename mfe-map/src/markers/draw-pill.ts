import type { Box } from '@tern/shared/basemap';
import type { Brand } from '@tern/shared/contract';
import type { PlatformStatus } from '@tern/shared/domain';
import {
  DONUT_PX,
  GROUP_ICON_PX,
  PILL_BORDER_COLOR,
  PILL_RULE_COLOR,
  PILL_SHADOW_COLOR,
  STATUS_PX,
  STATUS_SHAPES,
  STATUS_SHAPE_SIZE,
  readingLabel,
  readingOf,
  unitLabel,
  type Cluster,
  type ShapePart,
} from '@tern/shared/scene';
import { FIXED_COLORS } from '@tern/shared/ui';
import { DONUT_SIZE, donutArcs } from './donut-arcs';

type Pen = CanvasRenderingContext2D;

/** One of the things in a pill's row. It is drawn from the middle of its left side. */
interface Item {
  width: number;
  draw: () => void;
}

export interface PillPicture {
  cluster: Cluster;
  box: Box;
  icon: CanvasImageSource | undefined;
  brand: Pick<Brand, 'colors' | 'fonts' | 'map'>;
}

const GAP_PX = 3;

const CLOCK = ['M1 7a6 6 0 1 0 12 0A6 6 0 1 0 1 7Z', 'M7 3.5V7l2.5 1.5'].map((d) => ({
  d,
  fill: 'transparent',
  stroke: 'currentColor',
  strokeWidth: 1.6,
}));

function shape(
  pen: Pen,
  parts: readonly (ShapePart & { fill?: string })[],
  { grid = STATUS_SHAPE_SIZE, width, color = '' }: { grid?: number; width: number; color?: string },
): Item {
  const draw = (): void => {
    pen.translate(0, -width / 2);
    pen.scale(width / grid, width / grid);

    for (const { d, fill = color, stroke, strokeWidth = 1, strokeLinecap = 'butt' } of parts) {
      const path = new Path2D(d);

      pen.fillStyle = fill;
      pen.fill(path);
      if (!stroke) continue;

      pen.strokeStyle = stroke === 'currentColor' ? color : stroke;
      Object.assign(pen, { lineWidth: strokeWidth, lineCap: strokeLinecap, lineJoin: 'round' });
      pen.stroke(path);
    }
  };

  return { width, draw };
}

function words(pen: Pen, text: string, font: string, color: string): Item {
  pen.font = font;

  return {
    width: pen.measureText(text).width,
    draw() {
      Object.assign(pen, { font, fillStyle: color, textAlign: 'left', textBaseline: 'middle' });
      pen.fillText(text, 0, 1);
    },
  };
}

function roundIcon(pen: Pen, icon: CanvasImageSource): Item {
  const radius = GROUP_ICON_PX / 2;

  return {
    width: GROUP_ICON_PX,
    draw() {
      pen.beginPath();
      pen.arc(radius, 0, radius, 0, 2 * Math.PI);
      pen.clip();
      pen.drawImage(icon, 0, -radius, GROUP_ICON_PX, GROUP_ICON_PX);
    },
  };
}

function itemsOf(pen: Pen, { cluster: { lead, others }, icon, brand }: PillPicture): Item[] {
  const reading = readingOf(lead);
  const font = (style: string): string => `${style} "${brand.fonts.body}", sans-serif`;
  const ink = reading?.isOld || reading?.isUnconfirmed ? FIXED_COLORS.suspectInk : brand.colors.ink;
  const statusColor = brand.map.markerColors[lead.status];
  const rule = [{ d: 'M.5 -5V7', stroke: PILL_RULE_COLOR }];
  const items = [
    icon && roundIcon(pen, icon),
    lead.sample
      ? shape(pen, donutArcs(lead.sample.slices), { grid: DONUT_SIZE, width: DONUT_PX })
      : shape(pen, STATUS_SHAPES[lead.status], { width: STATUS_PX, color: statusColor }),
    reading && words(pen, readingLabel(reading), font('700 14px'), ink),
    reading && unitLabel(reading) !== '' && words(pen, unitLabel(reading), font('600 12px'), ink),
    reading?.isOld && shape(pen, CLOCK, { width: 11, color: ink }),
    reading && others.length > 0 && shape(pen, rule, { grid: 1, width: 1 }),
    others.length > 0 && words(pen, `+${others.length}`, font('600 12px'), brand.colors.muted),
  ];

  return items.filter((item): item is Item => Boolean(item));
}

/** A status's shape, centred on a point. */
export function drawStatus(
  pen: Pen,
  status: PlatformStatus,
  { x, y }: { x: number; y: number },
  brand: PillPicture['brand'],
): void {
  pen.save();
  pen.translate(x - STATUS_PX / 2, y);
  shape(pen, STATUS_SHAPES[status], {
    width: STATUS_PX,
    color: brand.map.markerColors[status],
  }).draw();
  pen.restore();
}

/** A marker as a picture for others to see, so without its viewer's star. */
export function drawPill(pen: Pen, picture: PillPicture): void {
  const { x, y, width, height } = picture.box;

  pen.save();
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  Object.assign(pen, { shadowColor: PILL_SHADOW_COLOR, shadowBlur: 3, shadowOffsetY: 1 });
  pen.fillStyle = FIXED_COLORS.card;
  pen.fill();
  Object.assign(pen, { shadowColor: 'transparent', strokeStyle: PILL_BORDER_COLOR, lineWidth: 1 });
  if (picture.cluster.isSelected) {
    Object.assign(pen, { strokeStyle: picture.brand.colors.accent, lineWidth: 4 });
  }
  pen.stroke();

  const items = itemsOf(pen, picture);
  let left = x - items.reduce((sum, item) => sum + item.width + GAP_PX, -GAP_PX) / 2;

  for (const item of items) {
    pen.save();
    pen.translate(left, y);
    item.draw();
    pen.restore();
    left += item.width + GAP_PX;
  }
  pen.restore();
}
