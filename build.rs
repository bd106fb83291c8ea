//! Builds the browser client into `OUT_DIR/web/dist`, which `src/serve.rs` embeds.
//!
//! npm works in a copy, because a build must not write to its sources.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// What the bundle is made from, besides `locales/`. `public` need not exist.
const SOURCES: [&str; 7] =
    ["package.json", "package-lock.json", "index.html", "tsconfig.json", "vite.config.ts", "src", "public"];

/// `engines` in `web/package.json`, in words.
const NODE: &str = "It needs Node.js 22.12 or later, or a Node.js 20 from 20.19 on, with its npm. Install one from \
                    https://nodejs.org or your package manager, then build again.";

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Could not build the browser client: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> io::Result<()> {
    let find =
        |name| which::which(name).map_err(|_| io::Error::other(format!("{name} was not found. {NODE}")));
    let (node, npm) = (find("node")?, find("npm")?);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let work = out.join("web");
    fs::create_dir_all(&work)?;
    let client = SOURCES.map(|name| Path::new("web").join(name));
    for source in client.into_iter().chain(["locales".into()]) {
        let target = out.join(&source);
        if target.is_dir() {
            fs::remove_dir_all(&target)?;
        }
        if source.exists() {
            println!("cargo::rerun-if-changed={}", source.display());
            copy(&source, &target)?;
        }
    }

    // Another Node.js installs afresh, so that npm checks it against `engines`.
    let version = Command::new(node).arg("--version").output()?.stdout;
    let wanted = [version, fs::read(work.join("package-lock.json"))?].concat();
    let installed = work.join("node_modules").join(".installed-for");
    if !fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        let quickly = ["--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"];
        run(&npm, &work, &[&["ci", "--engine-strict"], &quickly[..]].concat()).map_err(|error| {
            io::Error::other(format!(
                "{error}.\nIf that says EBADENGINE, this Node.js cannot build it. {NODE}"
            ))
        })?;
        fs::write(installed, wanted)?;
    }
    run(&npm, &work, &["run", "build"])
}

fn copy(source: &Path, target: &Path) -> io::Result<()> {
    if source.is_file() {
        // Not `fs::copy`, which would carry over a read-only flag and block the next build.
        return fs::write(target, fs::read(source)?);
    }
    fs::create_dir_all(target)?;
    fs::read_dir(source)?.try_for_each(|entry| {
        let entry = entry?;
        copy(&entry.path(), &target.join(entry.file_name()))
    })
}

fn run(npm: &Path, folder: &Path, args: &[&str]) -> io::Result<()> {
    let status = Command::new(npm).args(args).current_dir(folder).stdout(io::stderr()).status()?;
    if status.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("`npm {}` failed ({status}); its output is above", args.join(" "))))
    }
}
