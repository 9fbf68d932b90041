// The style sheets, in the order in which they override each other.

import '@fontsource/press-start-2p';
import './shell/fonts.css';
import './shell/shell.css';
import './shell/not-started.css';
import './shell/controls.css';
import './menus/menus.css';
import './menus/map.css';
import './play/play.css';
import './puzzles/puzzles.css';
import './story/story.css';
import './scores/scores.css';
import './workshop/workshop.css';
import './workshop/packs.css';
import './workshop/solver-panel.css';
import './shell/deck.css';
import './shell/fingers.css';
import './menus/fingers.css';
import './menus/title.css';
import './play/fingers.css';
import './play/puzzle.css';
import './play/pointer.css';
import './play/ideas.css';
import './play/sharing.css';
import './workshop/fingers.css';
