// The page's entry. It imports no code directly, so that it can report whatever stops the rest from starting.

import './styles.ts';
import { sayStartFailed } from './shell/not-started.ts';

import('./start.tsx').then(({ start }) => start()).catch(sayStartFailed);
