import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { noteFailedFetch } from '../host/fetching.ts';
import { Page } from './page.tsx';

type ScreenComponent<Props> = (props: Props) => VNode;

const loaders: (() => Promise<void>)[] = [];

/** A screen whose code the web page fetches when it is first shown. An empty page stands in for it until then. */
export function lazyScreen<Props extends object>(
  title: TextId,
  fetch: () => Promise<ScreenComponent<Props>>,
): ScreenComponent<Props> {
  const state = signal<{ readonly Loaded?: ScreenComponent<Props>; readonly hasFailed?: boolean }>({});
  const load = async (): Promise<void> => {
    if (state.peek().Loaded) return;
    state.value = await fetch().then(
      (Loaded) => ({ Loaded }),
      () => ({ hasFailed: true }),
    );
  };
  loaders.push(load);
  return (props) => {
    const { Loaded, hasFailed } = state.value;
    useEffect(() => {
      let isShown = true;
      const keepLoading = async (): Promise<void> => {
        await load();
        if (state.peek().Loaded) return;
        await noteFailedFetch();
        if (isShown) void keepLoading();
      };
      void keepLoading();
      return () => {
        isShown = false;
      };
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Page title={t(title)}>
        <p role="status">{t(hasFailed ? 'screen.not-loaded' : 'screen.loading')}</p>
      </Page>
    );
  };
}

/** Call it once their code no longer holds anything up. */
export function loadLazyScreens(): void {
  for (const load of loaders) void load();
}
