import { lazyScreen } from '../shell/lazy-screen.tsx';

export const Workshop = lazyScreen(
  'title.workshop',
  async () => (await import('./workshop-screen.tsx')).WorkshopScreen,
);
