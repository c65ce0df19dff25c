import type { ClientInit } from '@sveltejs/kit';
import { preferences } from '#lib/app/preferences.svelte.ts';

/** Nothing can be shown until a language has loaded. */
export const init: ClientInit = () => preferences.start();
