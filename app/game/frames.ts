/** Which of a cycle's pictures shows, counted from 1 as their file names are. */
export function cycleFrame(ticks: number, ticksPerFrame: number, frames: number): number {
  return (Math.floor(ticks / ticksPerFrame) % frames) + 1;
}

export const STRIDE_TICKS = 6;
