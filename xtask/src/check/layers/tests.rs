use std::fs;

use super::{Layout, faults_of};

const LAYOUT: Layout = Layout {
    root: "lib.rs",
    layers: &[&["low"], &["desk", "twin"], &["top"]],
    portable: &["desk"],
};

const SOUND_CRATE: [(&str, &str); 8] = [
    ("lib.rs", "mod low; mod desk; mod twin; mod top; pub use crate::top::Top;"),
    ("low.rs", "pub struct Low;"),
    ("desk/mod.rs", "mod a; mod b; mod c; pub use self::a::A; pub struct Desk(b::B);"),
    ("desk/a.rs", "use super::Desk; use crate::low::Low; use std::time::Duration; pub struct A;"),
    ("desk/b.rs", "use super::{A, Desk}; pub struct B;"),
    ("desk/c.rs", "pub struct C(super::b::B);"),
    ("twin.rs", "use std::fs;"),
    ("top.rs", "use crate::desk::{self, Desk}; pub struct Top;"),
];

/// The faults of the sound crate once `code` is added to `file`.
fn faults_with(file: &str, code: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("desk")).unwrap();
    for (name, text) in SOUND_CRATE {
        let added = if name == file { code } else { "" };
        fs::write(folder.path().join(name), format!("{text}\n{added}")).unwrap();
    }
    faults_of(&LAYOUT, folder.path()).unwrap().into_iter().collect()
}

#[test]
fn tests_comments_and_strings_may_name_anything() {
    for code in [
        "",
        "#[cfg(test)] mod tests { use crate::Top; use std::fs; }",
        "#[cfg(test)] use crate::Top;",
        "impl A { #[cfg(test)] fn f() { std::process::exit(0) } }",
        "/// See [`crate::Top`].\nconst TEXT: &str = \"std::fs\";",
    ] {
        assert_eq!(faults_with("desk/a.rs", code), [""; 0], "{code}");
    }
}

#[test]
fn a_higher_layer_is_found_however_it_is_named() {
    for code in [
        "use crate::top::Top;",
        "use crate::{low, Top as Other};",
        "use super::top::*;",
        "fn f(_: Vec<crate::Top>) {}",
        "fn f() { use crate::top; }",
        "fn f() { assert!(matches!(x, Low { field: crate::top::Top })); }",
        "mod inner { use super::super::Top; }",
    ] {
        let faults = faults_with("low.rs", code);
        let expected = "low.rs uses `top`, which is not below `low`".to_owned();
        assert!(faults.contains(&expected), "{code}: {faults:?}");
    }
}

#[test]
fn layers_of_one_row_are_apart() {
    let faults = faults_with("twin.rs", "use crate::desk::Desk;");
    assert_eq!(faults, ["twin.rs uses `desk`, which is not below `twin`"]);
}

#[test]
fn a_new_module_needs_a_place() {
    let faults = faults_with("lib.rs", "mod extra {}");
    assert_eq!(faults, ["lib.rs: `extra` has no place among the layers"]);
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let faults = faults_with("desk/a.rs", "use super::b::B;");
    assert_eq!(faults, ["a circle of imports: desk/a.rs -> desk/b.rs"]);
    let faults = faults_with("desk/a.rs", "use super::c::C;");
    assert_eq!(faults, ["a circle of imports: desk/a.rs -> desk/c.rs -> desk/b.rs"]);
}

#[test]
fn the_desk_may_not_reach_the_operating_system() {
    for (code, item) in [
        ("use std::thread;", "std::thread"),
        ("use std::{fmt, fs::File};", "std::fs"),
        ("use std::time::Instant as Moment;", "std::time::Instant"),
        ("use std::time::*;", "std::time::SystemTime"),
        ("use std::time; fn f() { time::SystemTime::now(); }", "std::time::SystemTime"),
        ("fn f() { println!(\"{}\", std::process::id()); }", "std::process"),
    ] {
        let faults = faults_with("desk/c.rs", code);
        let expected = format!("desk/c.rs uses `{item}`, which a browser lacks");
        assert!(faults.contains(&expected), "{code}: {faults:?}");
    }
}
