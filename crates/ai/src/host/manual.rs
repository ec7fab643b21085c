//! Manual pages and shell completions, which each program makes from its own flags.

use std::io;
use std::path::Path;

use clap::{Command, Parser};
use clap_complete::Shell;

/// `cargo xtask dist` passes this, and a folder.
const FLAG: &str = "--write-manual";
const SHELLS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions"),
    (Shell::Fish, "fish/vendor_completions.d"),
    (Shell::Zsh, "zsh/site-functions"),
];

/// The program's arguments. Like clap's `parse`, it ends the program if they only ask for documentation.
pub fn parse_arguments<T: Parser>() -> T {
    let mut arguments = std::env::args_os().skip(1);
    let Some(folder) = arguments.next().filter(|flag| flag == FLAG).and(arguments.next()) else {
        return T::parse();
    };
    match write(T::command(), Path::new(&folder)) {
        Ok(()) => std::process::exit(0),
        Err(cause) => clap::Error::from(cause).exit(),
    }
}

/// Lays the files out as under `/usr/share`.
fn write(mut command: Command, share: &Path) -> io::Result<()> {
    let folder = |name: &str| std::fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    clap_mangen::generate_to(command.clone(), folder("man/man1")?)?;
    let name = command.get_name().to_owned();
    for (shell, place) in SHELLS {
        clap_complete::generate_to(shell, &mut command, &name, folder(place)?)?;
    }
    Ok(())
}
