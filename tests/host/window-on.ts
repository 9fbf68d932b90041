import { LiveProfile } from '../../app/host/live-profile.ts';
import { PackFeed } from '../../app/host/pack-feed.ts';
import { answer } from '../../app/host/requests.ts';
import { sharedHandlers } from '../../app/host/shared-handlers.ts';
import { transactOnDisk } from '../../app/host/transact.ts';
import { Library } from '../../app/storage/library.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';

/** A host on these folders, and the window's side of it: what it can ask for, and the messages that it gets. */
export function windowOn({ shipped, own, data, clipboard, transact = transactOnDisk, onWritten, languages = [] }) {
  const [messages, watched] = [[], []];
  const profile = new LiveProfile(new ProfileStore(data), transact, onWritten);
  const library = new Library(shipped, own, profile);
  const send = (message) => messages.push(message);
  const feed = new PackFeed(library, send, (folders) => watched.splice(0, Infinity, ...folders));
  const services = { library, feed, profile, transact, send, clipboard, languages };
  const handlers = sharedHandlers(services);
  return { ...services, services, messages, watched, ask: (name, argument = null) => answer(handlers, name, argument) };
}
