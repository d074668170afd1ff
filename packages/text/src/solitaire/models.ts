import type { ShapeName } from '@pegroom/core';
import { AbstractSolitaireModel, type MarbleSolitaireModel, type ModelArguments } from './model.ts';

/** The English cross. Its size is the width of an arm: 3 by default, with the hole in the centre. */
export class MarbleSolitaireModelImpl extends AbstractSolitaireModel {
  constructor(...args: ModelArguments) {
    super('english', args);
  }
}

/** The European octagon. Its size is the length of a side: 3 by default, with the hole in the centre. */
export class EuropeanSolitaireModelImpl extends AbstractSolitaireModel {
  constructor(...args: ModelArguments) {
    super('european', args);
  }
}

/** The triangle. Its size is the length of the bottom row: 5 by default, with the hole at the top. */
export class TriangleSolitaireModelImpl extends AbstractSolitaireModel {
  constructor(...args: ModelArguments) {
    super('triangular', args);
  }
}

export const MODELS: Readonly<Record<ShapeName, new (...args: ModelArguments) => MarbleSolitaireModel>> = {
  english: MarbleSolitaireModelImpl,
  european: EuropeanSolitaireModelImpl,
  triangular: TriangleSolitaireModelImpl,
};
