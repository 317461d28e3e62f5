#!/usr/bin/env node
// Package managers link a command as they install, which in a fresh clone is before dist/ has been built.
import '../dist/lambent.js';
