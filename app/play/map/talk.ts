import type { TextId } from '../../text/catalogue.ts';
import type { MapPage } from './pages.ts';
import type { Inhabitant } from './places.ts';

/** What an inhabitant says now. It goes by how much of its page is awake, and ends with a hint while a secret waits. */
export function linesOf(name: Inhabitant, { levels }: MapPage, hasEnded: boolean): TextId[] {
  if (name === 'sign') return [hasEnded ? 'talk.sign-end' : 'talk.sign'];
  const main = levels.filter(({ role }) => role === 'main');
  const share = main.filter(({ standing }) => standing === 'won').length / main.length;
  const stage = share === 0 ? 'asleep' : share < 0.4 ? 'stirring' : share < 0.8 ? 'waking' : 'awake';
  const hasHint = levels.some(({ secrecy }) => secrecy === 'findable');
  return [`talk.${name}-${hasEnded ? 'end' : stage}`, ...(hasHint ? [`talk.${name}-hint` as const] : [])];
}
