import type { Brand } from '@tern/shared/contract';
import { SHARE_PICTURE, links } from '@tern/shared/domain';
import { FIXED_COLORS } from '@tern/shared/ui';
import { writeBlock, writeLine, type Pen } from './picture-text';

/** The dark column at a picture's left, and the text inside it. */
export const PICTURE_PANEL = {
  width: 384,
  left: 32,
  textWidth: 320,
  softInk: '#FFFFFFCC',
} as const;

export interface PictureFrame {
  brand: Brand;
  isDemo: boolean;
  title: string;
  /** Each is a short paragraph under the title. */
  details: string[];
}

export function pictureFont(
  { fonts }: Brand,
  style: string,
  face: 'body' | 'heading' = 'body',
): string {
  return `${style} "${fonts[face]}", ${face === 'body' ? 'sans-serif' : 'serif'}`;
}

/** A picture does without a logo or a font that cannot be had. */
async function loadLook(brand: Brand): Promise<HTMLImageElement | undefined> {
  const logo = Object.assign(new Image(), { src: links.brandFile(brand.icons.logo) });
  const fonts = [
    ...['500 16px', '600 16px', '700 16px'].map((style) => pictureFont(brand, style)),
    ...['600 16px', 'italic 500 16px'].map((style) => pictureFont(brand, style, 'heading')),
  ];
  const [decoded] = await Promise.allSettled([
    logo.decode(),
    ...fonts.map((font) => document.fonts.load(font)),
  ]);

  return decoded.status === 'fulfilled' ? logo : undefined;
}

function drawBrand(pen: Pen, brand: Brand, logo: HTMLImageElement | undefined): void {
  const { left, textWidth } = PICTURE_PANEL;
  const logoWidth = logo ? Math.min((40 * logo.width) / logo.height || 40, 80) : 0;
  const indent = logo ? logoWidth + 12 : 0;

  if (logo) pen.drawImage(logo, left, 28, logoWidth, 40);
  writeBlock(pen, brand.name, {
    ...{ x: left + indent, y: 30, width: textWidth - indent, lineHeight: 40 },
    ...{ font: pictureFont(brand, '600 28px', 'heading'), color: FIXED_COLORS.card },
  });
}

function drawDemoLabel(pen: Pen, brand: Brand): void {
  const { left, textWidth } = PICTURE_PANEL;

  pen.beginPath();
  pen.roundRect(left, 84, textWidth, 32, 16);
  pen.fillStyle = FIXED_COLORS.suspect;
  pen.fill();
  writeLine(pen, 'Demo: simulated data', left + textWidth / 2, 101, {
    font: pictureFont(brand, '700 17px'),
    color: brand.colors.ink,
    align: 'center',
  });
}

function drawPanel(pen: Pen, { brand, isDemo, title, details }: PictureFrame): void {
  const column = { x: PICTURE_PANEL.left, width: PICTURE_PANEL.textWidth };
  const titlePx = title.length > 28 ? 28 : 38;

  pen.fillStyle = brand.colors.ink;
  pen.fillRect(0, 0, PICTURE_PANEL.width, SHARE_PICTURE.height);
  if (isDemo) drawDemoLabel(pen, brand);

  let y = writeBlock(pen, title, {
    ...{ ...column, y: isDemo ? 138 : 110, lineHeight: titlePx + 4, maxLines: 3 },
    ...{ font: pictureFont(brand, `600 ${titlePx}px`, 'heading'), color: FIXED_COLORS.card },
  });

  for (const detail of details.filter(Boolean)) {
    y = writeBlock(pen, detail, {
      ...{ ...column, y: y + 7, lineHeight: 22, maxLines: 2 },
      ...{ font: pictureFont(brand, '500 17px'), color: PICTURE_PANEL.softInk },
    });
  }
  writeLine(pen, 'Not for navigation', column.x, SHARE_PICTURE.height - 26, {
    font: pictureFont(brand, '500 14px'),
    color: PICTURE_PANEL.softInk,
  });
}

/** A PNG of 1184x666. `drawContent` fills what is right of the panel, and may add to its foot. */
export async function drawPicture(
  frame: PictureFrame,
  drawContent: (pen: Pen) => void | Promise<void>,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), SHARE_PICTURE);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw pictures.');

  const logo = await loadLook(frame.brand);

  pen.fillStyle = frame.brand.colors.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  drawPanel(pen, frame);
  drawBrand(pen, frame.brand, logo);
  await drawContent(pen);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser did not hand the picture over.');
  return png;
}
