// React talks to one refresh runtime, the shell's. Remotes register their components with it too.
globalThis.ternRefresh = require('react-refresh/runtime');
