// Measures the browser's own work from its trace, which leaves out the wait for the next frame.

const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

/**
 * Runs `act` and gives, for each `eventType` on the board, the milliseconds of work from that event
 * until its frame is out: script, style, layout and paint on the main thread, plus rasterising.
 * `elapsed` grows when other programs compete for the cores; `cpu` does so far less.
 */
export async function workPerEvent(page, eventType, act) {
  const watcher = await page.evaluateHandle((type) => {
    const stop = new AbortController();
    const mark = (event) => {
      if (!event.target.closest('.board-surface')) return;
      performance.mark('event');
      requestAnimationFrame(() => {
        performance.mark('frame');
        requestAnimationFrame(() => performance.mark('rasterised'));
      });
    };
    addEventListener(type, mark, { capture: true, signal: stop.signal });
    return stop;
  }, eventType);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await watcher.evaluate((stop) => stop.abort());

  const marks = (name) =>
    traceEvents.filter((event) => event.name === name).sort((a, b) => a.ts - b.ts);
  const [frames, ends] = [marks('frame'), marks('rasterised')];
  if (ends.length === 0) throw new Error(`No ${eventType} reached the board.`);
  return marks('event').map((start, index) => {
    // The main thread is done with the task that draws the frame; rasterising follows that.
    const counts = ({ name, tid, ts }) =>
      tid === start.tid
        ? name === 'RunTask' && ts < frames[index].ts
        : name === 'RasterTask' && ts < ends[index].ts;
    const work = traceEvents.filter(
      (task) => task.pid === start.pid && task.ts + task.dur > start.ts && counts(task),
    );
    const total = (key) => work.reduce((sum, task) => sum + (task[key] ?? 0), 0) / 1000;
    return { elapsed: total('dur'), cpu: total('tdur') };
  });
}

export function summary(times) {
  const sorted = [...times].sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], worst: sorted.at(-1) };
}
