import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { CAP_HEIGHT, fontOf } from './fonts.js';
import { SCALE, THEME, type Hex } from './theme.js';

/** A canvas context that measures in units. */
export type Pen = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export interface Lettering {
  readonly size: number;
  readonly colour: Hex;
  readonly align?: 'left' | 'center' | 'right';
}

export const toPixels = (units: number): number => Math.round(units * SCALE);

/** A new canvas, filled with the backdrop. */
export function createPen({ width, height }: Size): Pen {
  const pen = createCanvas(toPixels(width), toPixels(height)).getContext('2d');
  pen.scale(SCALE, SCALE);
  fillBox(pen, { x: 0, y: 0, width, height }, THEME.backdrop);
  return pen;
}

/** Draws on a plain canvas. Too slow for boards, and fine for what is rarely asked for. */
export function paintPng(size: Size, paint: (pen: Pen) => void): Buffer {
  const pen = createPen(size);
  paint(pen);
  return pen.canvas.encodeSync('png');
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function squareAround({ x, y }: Point, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** `radius` is one for all corners, or four, clockwise from the top left. */
export function fillBox(pen: Pen, box: Box, colour: Hex, radius: number | number[] = 0): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** `squeeze` narrows the circle into an upright ellipse. */
export function fillCircle(pen: Pen, at: Point, radius: number, colour: Hex, squeeze = 1): void {
  pen.beginPath();
  pen.ellipse(at.x, at.y, radius * squeeze, radius, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function fillPolygon(pen: Pen, points: readonly Point[], colour: Hex): void {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

export function fillDiamond(pen: Pen, { x, y }: Point, reach: number, colour: Hex): void {
  const corners = [
    { x, y: y - reach },
    { x: x + reach, y },
    { x, y: y + reach },
    { x: x - reach, y },
  ];
  fillPolygon(pen, corners, colour);
}

export function strokeLine(pen: Pen, points: readonly Point[], colour: Hex, width: number): void {
  trace(pen, points);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}

/** Writes `text` with the middle of its capitals at the height of `at`. */
export function write(pen: Pen, text: string, at: Point, lettering: Lettering): void {
  pen.font = fontOf(lettering.size);
  pen.fillStyle = lettering.colour;
  pen.textAlign = lettering.align ?? 'center';
  pen.fillText(text, at.x, at.y + (lettering.size * CAP_HEIGHT) / 2);
}
