// What we use of miniquad's `gl.js`, which `cargo xtask web` copies from its crate.

declare const importObject: { env: WebAssembly.ModuleImports & { sapp_schedule_update(): void } };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: { main(): void; frame(): void };
