// Loaded when the editor is first opened, and so left out of what the game needs to start.
export { EditedFile } from './edited-file.ts';
export { EditedPack } from './edited-pack.ts';
export { EditorScreen } from './editor-screen.tsx';
export { PackDetailsScreen } from './pack-details.tsx';
