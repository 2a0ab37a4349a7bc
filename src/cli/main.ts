#!/usr/bin/env node
import './require-node.js';

// Loaded late, because an old Node fails on a static import before it runs any code.
await import('./program.js');
