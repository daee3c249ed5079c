import { useEffect, useRef } from 'react';
import { LOOK_TABLE } from '../../../draw/looks/looks.ts';
import type { Sheet } from '../../../draw/materials/material.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import './materials.css';

const PIXELS = 96;

interface Props<Name> {
  readonly name: Name;
  /** How many map units it shows across. */
  readonly span: number;
  readonly paint: (sheet: Sheet, name: Name) => void;
}

/** A small square picture. It is in colour in every look, which is easier to tell at a glance. */
export function Sample<Name>({ name, span, paint }: Props<Name>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const scale = PIXELS / span;
    context.clearRect(0, 0, PIXELS, PIXELS);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    const seen = { x: 0, y: 0, width: span, height: span };
    paint({ surface: canvasSurface(context), look: LOOK_TABLE.painted, seen, scale }, name);
  }, [name, span, paint]);
  return <canvas ref={canvas} className="sample" width={PIXELS} height={PIXELS} aria-hidden />;
}
