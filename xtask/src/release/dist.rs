//! The archive that people download. It is laid out like `/usr/local`.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::licences;
use crate::toolchain::Toolchain;
use crate::workspace::{PROGRAMS, cargo, output_of, program_in, target_folder, workspace_root};

/// Files of the repository, and their folders in the archive.
const FILES: [(&str, &str); 5] = [
    ("crates/gui-macroquad/desktop/inarow.desktop", "share/applications"),
    ("crates/gui-macroquad/desktop/inarow.svg", "share/icons/hicolor/scalable/apps"),
    ("LICENSE-APACHE", DOCS),
    ("LICENSE-MIT", DOCS),
    ("README.md", DOCS),
];
const DOCS: &str = "share/doc/inarow";
/// Where `inarow serve` looks.
const SITE: &str = "share/inarow/web";

pub fn run(toolchain: &Toolchain) -> Result<()> {
    let site = crate::web::build(toolchain)?;
    cargo("build --release --locked --workspace --exclude xtask")?;
    let target = target_folder()?;
    println!("{}", pack(&target.join("release"), &site, &target.join("dist"))?.display());
    Ok(())
}

/// The name of the archive, and of the one folder in it.
pub fn name() -> String {
    format!("inarow-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"))
}

/// Makes the archive in `folder` from the built `programs` and `site`, and returns its path.
pub fn pack(programs: &Path, site: &Path, folder: &Path) -> Result<PathBuf> {
    let staging = tempfile::tempdir()?;
    let root = staging.path().join(name());
    for program in PROGRAMS.map(|name| program_in(programs, name)) {
        copy_into(&program, &root.join("bin"))?;
        output_of(Command::new(program).arg("--write-manual").arg(root.join("share")))?;
    }
    for (file, place) in FILES {
        copy_into(&workspace_root().join(file), &root.join(place))?;
    }
    fs::write(root.join(DOCS).join("THIRD-PARTY-LICENSES.txt"), licences::notices()?)?;

    fs::create_dir_all(folder)?;
    let path = folder.join(name() + ".tar.gz");
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(name(), &root)?;
    archive.append_dir_all(
        Path::new(&name()).join(DOCS).join("docs"),
        workspace_root().join("docs"),
    )?;
    archive.append_dir_all(Path::new(&name()).join(SITE), site)?;
    archive.into_inner()?.finish()?;
    Ok(path)
}

fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let copied = fs::copy(file, folder.join(file.file_name().unwrap_or_default()));
    copied.map(drop).with_context(|| format!("cannot copy {}", file.display()))
}
