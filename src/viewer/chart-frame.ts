import { type ComponentChild, h } from 'preact';
import { useState } from 'preact/hooks';
import { ROUNDING } from '../metrics/registry.js';

export const toneOfLoss = (loss: number): string => (loss > ROUNDING ? 'worse' : loss < -ROUNDING ? 'better' : 'same');

export const label = (x: number, y: number, text: string, anchor = 'middle'): ComponentChild =>
  h('text', { x, y, 'text-anchor': anchor }, text);

export interface Point {
  x: number;
  y: number;
  describe: () => ComponentChild;
  open?: () => void;
}

interface Props {
  caption: string;
  width: number;
  height: number;
  /** In the order in which the arrow keys visit them. */
  points: Point[];
  marks: ComponentChild;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A drawing whose values are read out below it, for the pointer, a finger or the arrow keys. */
export function Chart({ caption, width, height, points, marks }: Props): ComponentChild {
  const [index, setIndex] = useState(-1);
  const chosen: Point | undefined = points[index];
  function pick(event: PointerEvent): void {
    const plot = event.currentTarget as SVGSVGElement;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(plot.getScreenCTM()?.inverse());
    const distance = (point: Point): number => Math.hypot(point.x - x, point.y - y);
    setIndex(points.reduce((best, point, at) => (distance(point) < distance(points[best]) ? at : best), 0));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') chosen?.open?.();
    else if (event.key in STEPS) setIndex(Math.max(0, Math.min(points.length - 1, index + STEPS[event.key])));
    else return;
    event.preventDefault();
  }
  // A finger is too blunt to open a point unread.
  function onClick(event: MouseEvent): void {
    if ((event as PointerEvent).pointerType === 'mouse') chosen?.open?.();
  }
  return h(
    'figure',
    null,
    h('figcaption', null, caption),
    h(
      'svg',
      {
        viewBox: `0 0 ${width} ${height}`,
        role: 'application',
        tabindex: 0,
        'aria-label': `${caption}. Arrow keys read the values.`,
        onPointerDown: pick,
        onPointerMove: pick,
        onKeyDown,
        onClick,
      },
      marks,
      chosen && h('circle', { class: 'ring', cx: chosen.x, cy: chosen.y, r: 7 }),
    ),
    h('p', { class: 'readout', role: 'status' }, chosen?.describe()),
  );
}
