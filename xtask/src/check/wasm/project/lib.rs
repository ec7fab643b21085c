//! The root of the WebAssembly module that `cargo xtask wasm` builds. It is no part of xtask itself.

mod probe;
mod signature;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Takes UTF-8 in the module's memory.
    safe fn print(start: *const u8, length: usize);
    safe fn complain(start: *const u8, length: usize);
}

#[unsafe(no_mangle)]
pub extern "C" fn run() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        complain(message.as_ptr(), message.len());
    }));
    let report = probe::report();
    print(report.as_ptr(), report.len());
}
