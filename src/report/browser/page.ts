/** Runs in every page. It only adds tooltips and controls: everything is readable without it. */
import { enliven } from './parts/charts.js';
import { unfoldLinks } from './parts/links.js';

enliven(document);
unfoldLinks();
