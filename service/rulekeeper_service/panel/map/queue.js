/** What is done on the map is played in order, however much quicker the hand is than the link. */

import { app, update } from "../state/store.js";
import { problemText } from "../transport/problems.js";
import { useLayoutEffect, useRef, useState } from "../widgets/ui.js";

/** @import {GameMap} from "../state/map-types.js" */
/** @import {Problem} from "../transport/api.js" */
/** @import {Job} from "./types.js" */

/**
 * @param {GameMap} map
 * @param {boolean} isLoading Whether `map` is still that of an earlier state.
 */
export function useQueue(map, isLoading) {
  const queue = useRef({
    waiting: /** @type {Job[]} */ ([]),
    failed: /** @type {[Job, Problem][]} */ ([]),
    isRunning: false,
  }).current;
  const [, redraw] = useState({});

  /** @param {Job[]} jobs */
  function later(...jobs) {
    queue.waiting.push(...jobs);
    redraw({});
  }

  /** Failures are told last, as each success clears the notice. */
  function tell() {
    const failed = queue.failed.splice(0);
    const text = [...new Set(failed.map(([, problem]) => problemText(problem)))].join("\n");
    const passing = failed.filter(([, problem]) => problem.passing).map(([job]) => job);
    const retry = passing.length ? async () => later(...passing) : undefined;
    if (failed.length) update({ notice: { text, failure: true, retry } });
  }

  /** @param {Job} job */
  async function run(job) {
    try {
      await job.play(map);
    } catch (error) {
      queue.failed.push([job, /** @type {Problem} */ (error)]);
    }
    queue.waiting.shift();
    queue.isRunning = false;
    if (!queue.waiting.length) tell();
    redraw({});
  }

  useLayoutEffect(() => {
    if (queue.isRunning || isLoading || app.busy || app.question || !queue.waiting.length) return;
    queue.isRunning = true;
    // Playing draws the page, which must first finish being drawn.
    queueMicrotask(() => run(queue.waiting[0]));
  });
  return { later, waiting: queue.waiting };
}
