/** What a profile held in version 1 before anything was played. */
export const FIRST_DOCUMENTS = {
  'high-scores': { tables: {} },
  progress: { reached: {}, bests: {} },
  runs: { runs: {} },
  draft: { current: null },
  'board-games': { games: {} },
  settings: {
    musicPercent: 60,
    effectsPercent: 80,
    speedPercent: 100,
    motion: 'system',
    highContrast: false,
    captions: false,
    keys: {
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      up: ['ArrowUp', 'KeyW'],
      down: ['ArrowDown', 'KeyS'],
      pause: ['KeyP', 'Pause'],
      'give-up': ['KeyR'],
      hint: ['KeyH'],
      rewind: ['KeyZ', 'Backspace'],
    },
  },
  window: { bounds: null, maximized: false, fullscreen: false },
};
