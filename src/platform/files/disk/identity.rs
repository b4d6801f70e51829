//! Whether two paths name one file, which need not exist yet.

use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// A longer chain of links is taken to be a loop.
const MOST_LINKS: usize = 40;
/// As these systems' disks usually do.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// Refuses to write two of a command's outputs to one file, where the second would replace the first.
pub fn ensure_separate_outputs(first: &Path, second: &Path) -> Result<()> {
    ensure!(
        !is_same_file(first, second),
        "{} and {} are the same file; give each output its own",
        first.display(),
        second.display()
    );
    Ok(())
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    if are_hard_links(first, second) {
        return true;
    }
    let first = real_path(first);
    let second = real_path(second);
    if IGNORES_CASE {
        return first.as_os_str().eq_ignore_ascii_case(second);
    }
    first == second
}

/// With every link followed, even one to a file that is yet to be written.
fn real_path(path: &Path) -> PathBuf {
    let mut path = Path::new(".").join(path);
    for _ in 0..MOST_LINKS {
        let Ok(linked) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(linked);
    }
    if let Some(folder) = path.parent()
        && let Some(name) = path.file_name()
        && let Ok(real_folder) = fs::canonicalize(folder)
    {
        return real_folder.join(name);
    }
    path
}

#[cfg(unix)]
fn are_hard_links(first: &Path, second: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    if let Ok(first) = fs::metadata(first)
        && let Ok(second) = fs::metadata(second)
    {
        return first.dev() == second.dev() && first.ino() == second.ino();
    }
    false
}

/// It cannot be told here. Nothing is lost, since each name is given a new file.
#[cfg(not(unix))]
fn are_hard_links(_first: &Path, _second: &Path) -> bool {
    false
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;
    use std::os::unix::fs::symlink;

    #[test]
    fn one_file_is_known_by_any_of_its_names_before_and_after_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::create_dir(path("inner")).unwrap();
        symlink(".", path("here")).unwrap();
        symlink("../plan", path("inner/link")).unwrap();
        symlink("loop", path("loop")).unwrap();
        let assert_names_are_told_apart = || {
            for same in ["plan", "./plan", "inner/../plan", "here/plan", "inner/link"] {
                assert!(is_same_file(&path("plan"), &path(same)), "{same}");
            }
            for other in ["route", "inner/plan", "missing/plan", "loop"] {
                assert!(!is_same_file(&path("plan"), &path(other)), "{other}");
            }
        };

        assert_names_are_told_apart();
        fs::write(path("plan"), "").unwrap();
        fs::write(path("route"), "").unwrap();
        assert_names_are_told_apart();
        fs::hard_link(path("plan"), path("twin")).unwrap();
        assert!(is_same_file(&path("plan"), &path("twin")));
    }
}
