'use client';
import { useEffect, useState, type RefObject } from 'react';
import type { Geometry, Point } from '../core/geometry/geometry.js';
import { useLatest } from '../shell/hooks.js';
import { holding, mostZoom, settled, showing, viewBoxOf, WHOLE, type View } from './rules/view.js';

const ZOOM_STEP = 1.6;
/** Chromium sends a trackpad's pinch as a wheel with Ctrl, whose `deltaY` is this times -ln(scale). */
const PINCH_PX = 100;
/** No pinch doubles the size in one event, so a longer turn is a notch of a mouse's wheel, of 100 or so. */
const LONGEST_PINCH_PX = 70;

function scaleOf({ deltaY, deltaMode }: WheelEvent): number {
  const isNotch = deltaMode !== WheelEvent.DOM_DELTA_PIXEL || Math.abs(deltaY) > LONGEST_PINCH_PX;
  return isNotch ? ZOOM_STEP ** -Math.sign(deltaY) : Math.exp(-deltaY / PINCH_PX);
}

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

const pointIn = ([left, top, width, height]: Viewer['viewBox'], [x, y]: Point): Point => [
  left + x * width,
  top + y * height,
];

/** The part of the board that is in view. The wheel is left to the page until the board is zoomed. */
export function useView(geometry: Geometry, boardRef: RefObject<HTMLElement | null>): Viewer {
  const size = `${geometry.width} ${geometry.height}`;
  const [chosen, choose] = useState({ size, view: WHOLE });
  const viewOf = (choice: typeof chosen): View =>
    settled(geometry, choice.size === size ? choice.view : WHOLE);
  const view = viewOf(chosen);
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
    pointAt: (place) => pointIn(viewBox, place),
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

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && view.zoom === 1) return;
    event.preventDefault();
    const { clientX, clientY, deltaX, deltaY, ctrlKey } = event;
    const scale = ctrlKey ? scaleOf(event) : 1;
    const to = viewer.placeOf(event);
    const from = ctrlKey
      ? to
      : viewer.placeOf({ clientX: clientX + deltaX, clientY: clientY + deltaY });
    // Several turns may come between two renders, and each goes on from the last.
    choose((last) => {
      const before = viewOf(last);
      const point = pointIn(viewBoxOf(geometry, before), from);
      return { size, view: holding(geometry, before.zoom * scale, point, to) };
    });
  }
  const latestOnWheel = useLatest(onWheel);
  useEffect(() => {
    const board = boardRef.current!;
    const listener = (event: WheelEvent): void => latestOnWheel()(event);
    // React listens to the wheel passively.
    board.addEventListener('wheel', listener, { passive: false });
    return () => board.removeEventListener('wheel', listener);
  }, [boardRef, latestOnWheel]);

  return viewer;
}
