/** The page may load its own files and nothing else, in the app and in a browser alike. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'media', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
