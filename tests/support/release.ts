import { fixturePath, fixtureText } from './boards.ts';

export const releasePath = (name) => fixturePath(`release-0245359/${name}`);
export const releaseText = (name) => fixtureText(`release-0245359/${name}`);

/** What the release itself showed. */
export const RELEASED = JSON.parse(releaseText('expected.json'));
