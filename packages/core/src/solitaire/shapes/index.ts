import type { Shape } from '../shape.ts';
import { english } from './english.ts';
import { european } from './european.ts';
import { triangular } from './triangular.ts';

export const SHAPE_NAMES = ['english', 'european', 'triangular'] as const;

export type ShapeName = (typeof SHAPE_NAMES)[number];

export const SHAPES: Readonly<Record<ShapeName, Shape>> = { english, european, triangular };
