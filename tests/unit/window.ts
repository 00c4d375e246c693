// Importing this first lets a test load a module that also defines a widget or opens a store.

Object.assign(globalThis, { HTMLElement: class {}, addEventListener() {} });
