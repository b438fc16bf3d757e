// Answers one request at a time for workers.js.
import { Host } from './host.js';
import { isPermitted, serveParent } from './platform.js';

/** @type {Promise<Host> | undefined} */
let starting;

serveParent(async ({ module, route, request, network, permit }, reply) => {
  try {
    const host = await (starting ??= Host.start(module));
    const refusal = host.supply(network);
    if (refusal) reply({ message: refusal });
    if (refusal) return reply({});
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
