/** What the workbench's one file holds beside its own script, and what its threads pass to each other. */

/** Texts by their paths, as in a folder. */
export type Texts = Record<string, string>;

/** A scenario with the files that go with it. */
export interface Work {
  files: Texts;
  scenario: string;
  ledger?: string;
}

/** The package, as far as the analyses read it. */
export interface Package {
  files: Texts;
  /** Of the scripts that a report embeds. */
  licences: { name: string; text: string }[];
}

/** Each is an element of the page with this id. The chart libraries lie beside them, under their own names. */
export interface Contents {
  /** What it opens on. `key` tells this page's visitors from those of another page on the same site. */
  opening: { key: string; work: Work };
  examples: { title: string; text: string }[];
  package: Package;
  schema: Record<string, unknown>;
}

export const WORKER_SCRIPT = 'worker';
export const USUAL_SCENARIO = 'scenario.yaml';
export const FORMS_GAME = 'full-thrust';
