// A tenth of the game's code, which only a machine without WebGL loads.
export { CanvasRenderer } from 'pixi.js';
