/** What the bundler writes above the worker. It changes with every release, which makes browsers install the worker anew. */
declare const RELEASE: {
  name: string;
  /** The address of the script, which has the release's name in it, and its checksum. */
  script: string;
  integrity: string;
  /** The manifest and the icons. */
  others: string[];
};
