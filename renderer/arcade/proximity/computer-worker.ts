import type { Position } from '../../../app/arcade/proximity/position.ts';
import { strategy } from '../../../app/arcade/proximity/strategy.ts';

export type Question = readonly [level: string, view: Position];

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(strategy.choose(...data)));
