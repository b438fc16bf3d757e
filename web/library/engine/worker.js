// Answers one request at a time for workers.js.
import { Host } from './host.js';
import { isPermitted, serveParent } from './platform.js';

/** The routes whose answers depend on the game's network. */
const EVALUATING = ['position', 'search', 'review', 'draw'];

/** @type {Promise<Host> | undefined} */
let starting;

serveParent(async ({ module, route, request, permit }, reply) => {
  try {
    const host = await (starting ??= Host.start(module));
    if (EVALUATING.includes(route)) await host.fetchNetwork(request);
    let wasStopped = false;
    host.call(route, request, (message) => {
      if (message) reply({ message });
      wasStopped = !isPermitted(permit);
      return !wasStopped;
    });
    reply({ wasStopped });
  } catch (error) {
    reply({ failure: String(error) });
  }
});
