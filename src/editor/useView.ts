'use client';
import { useEffect, useState, type RefObject } from 'react';
import type { Geometry, Point } from '../core/geometry/geometry.js';
import { useLatest } from '../shell/hooks.js';
import { holding, mostZoom, settled, showing, viewBoxOf, WHOLE } from './rules/view.js';

const ZOOM_STEP = 1.6;
/** The turn of a wheel that doubles the zoom, in pixels. */
const WHEEL_PX = 150;

export interface Viewer {
  readonly zoom: number;
  readonly canZoomIn: boolean;
  readonly viewBox: readonly [x: number, y: number, width: number, height: number];
  /** The place in the window, in shares of it, of a point on the screen. */
  placeOf(event: { clientX: number; clientY: number }): Point;
  /** The point of the board at such a place. */
  pointAt(place: Point): Point;
  hold(zoom: number, point: Point, place: Point): void;
  /** A step in or out. It keeps `point` in view, if that is in view now. */
  zoomBy(steps: number, point: Point): void;
  show(point: Point): void;
}

/** The part of the board that is in view. The wheel is left to the page until the board is zoomed. */
export function useView(geometry: Geometry, boardRef: RefObject<HTMLElement | null>): Viewer {
  const size = `${geometry.width} ${geometry.height}`;
  const [chosen, choose] = useState({ size, view: WHOLE });
  const view = settled(geometry, chosen.size === size ? chosen.view : WHOLE);
  const viewBox = viewBoxOf(geometry, view);
  const [left, top, width, height] = viewBox;

  const viewer: Viewer = {
    zoom: view.zoom,
    canZoomIn: view.zoom < mostZoom(geometry),
    viewBox,
    placeOf({ clientX, clientY }) {
      const box = boardRef.current!.getBoundingClientRect();
      return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    },
    pointAt: ([x, y]) => [left + x * width, top + y * height],
    hold: (zoom, point, place) => choose({ size, view: holding(geometry, zoom, point, place) }),
    zoomBy(steps, point) {
      const place: Point = [(point[0] - left) / width, (point[1] - top) / height];
      const zoom = view.zoom * ZOOM_STEP ** steps;
      if (place.every((share) => share > 0 && share < 1))
        choose({ size, view: showing(geometry, holding(geometry, zoom, point, place), point) });
      else viewer.hold(zoom, view.middle, [0.5, 0.5]);
    },
    show: (point) => choose({ size, view: showing(geometry, view, point) }),
  };

  const latest = useLatest(viewer);
  useEffect(() => {
    const board = boardRef.current!;
    function onWheel(event: WheelEvent): void {
      const { zoom, placeOf, pointAt, hold } = latest();
      // A pinch on a trackpad arrives as a wheel with Ctrl.
      if (!event.ctrlKey && zoom === 1) return;
      event.preventDefault();
      const place = placeOf(event);
      if (event.ctrlKey) return hold(zoom * 2 ** (-event.deltaY / WHEEL_PX), pointAt(place), place);
      const { clientX, clientY, deltaX, deltaY } = event;
      hold(zoom, pointAt(placeOf({ clientX: clientX + deltaX, clientY: clientY + deltaY })), place);
    }
    // React listens to the wheel passively.
    board.addEventListener('wheel', onWheel, { passive: false });
    return () => board.removeEventListener('wheel', onWheel);
  }, [boardRef, latest]);

  return viewer;
}
