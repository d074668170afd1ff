/// <reference types="node" preserve="true" />
export { type Feedback, feedback } from '@pegroom/core';
export {
  EuropeanSolitaireModelImpl,
  Game,
  type GameOptions,
  type MarbleSolitaireController,
  MarbleSolitaireControllerImpl,
  type MarbleSolitaireModel,
  MarbleSolitaireModelImpl,
  TriangleSolitaireModelImpl,
} from '@pegroom/text';
