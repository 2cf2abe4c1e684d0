// How often a worker tells the page what a program has asked for. Both ends go by it.

/** The first requests of a traced run go one by one, so that the page can show them at once. */
export const PROMPT_REQUESTS = 20;
/** The rest go in batches of this many. */
export const BATCH = 200;
