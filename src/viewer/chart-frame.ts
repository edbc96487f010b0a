import { type ComponentChild, h } from 'preact';
import { useState } from 'preact/hooks';
import { ROUNDING } from '../metrics/registry.js';

export const toneOfLoss = (loss: number): string => (loss > ROUNDING ? 'worse' : loss < -ROUNDING ? 'better' : 'same');

export const label = (x: number, y: number, text: string, anchor = 'middle'): ComponentChild =>
  h('text', { x, y, 'text-anchor': anchor }, text);

interface ChartPoint {
  x: number;
  y: number;
  describe: () => ComponentChild;
  open?: () => void;
}

interface ChartProps {
  caption: string;
  width: number;
  height: number;
  /** In the order in which the arrow keys visit them. */
  points: ChartPoint[];
  marks: ComponentChild;
}

const CLOSE_TO_A_POINT = 12;

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A drawing whose values are read out below it, for the pointer, a finger or the arrow keys. */
export function Chart({ caption, width, height, points, marks }: ChartProps): ComponentChild {
  const [index, setIndex] = useState(-1);
  const chosen: ChartPoint | undefined = points[index];
  /** The point nearest the pointer. A point that opens a document counts only if the pointer is close to it. */
  function pointedAt(event: MouseEvent): number | undefined {
    const plot = event.currentTarget as SVGSVGElement;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(plot.getScreenCTM()?.inverse());
    const distance = (point: ChartPoint): number => Math.hypot(point.x - x, point.y - y);
    const nearest = points.reduce((best, point, at) => (distance(point) < distance(points[best]) ? at : best), 0);
    return points[nearest]?.open && distance(points[nearest]) > CLOSE_TO_A_POINT ? undefined : nearest;
  }
  const pick = (event: PointerEvent): void => setIndex(pointedAt(event) ?? index);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') chosen?.open?.();
    else if (event.key in STEPS) setIndex(Math.max(0, Math.min(points.length - 1, index + STEPS[event.key])));
    else return;
    event.preventDefault();
  }
  // A tap only reads a point, because a finger may hit the wrong one.
  function onClick(event: MouseEvent): void {
    if ((event as PointerEvent).pointerType === 'mouse') points[pointedAt(event) ?? -1]?.open?.();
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
