// Pixi's 2D renderer is a tenth of the game's code, so it is loaded only on a machine without WebGL.
export { CanvasRenderer } from 'pixi.js';
