import { fixturePath, fixtureText } from './boards.ts';

export const releasePath = (name) => fixturePath(`release-0245359/${name}`);
export const releaseText = (name) => fixtureText(`release-0245359/${name}`);

/** What the release itself showed. */
export const RELEASED = JSON.parse(releaseText('expected.json'));

export const secondReleasePath = (name) => fixturePath(`release-03e4760/${name}`);
export const secondReleaseText = (name) => fixtureText(`release-03e4760/${name}`);

/** What the second release showed, on the `desktop` or in the `browser`. */
export const shownBySecondRelease = (place) => JSON.parse(secondReleaseText(`${place}/expected.json`));
