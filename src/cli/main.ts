#!/usr/bin/env node
import './require-node.js';

// Loaded late, because an old Node fails on a static import before it runs any code.
// It is `program.ts` as bundled.
await import(new URL('../../program/program.js', import.meta.url).href);
