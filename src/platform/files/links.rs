//! How one file names another, so that the two can be moved together.

use super::names::name_of;
use crate::platform::System;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The file that `holder` means by `link`, which may have been written on any system.
pub fn linked_from(holder: &Path, link: &str) -> PathBuf {
    let folder = holder.parent().unwrap_or(Path::new(""));
    folder.join(link.replace('\\', "/"))
}

/// What `holder` should call `target`: the way from its folder, if there is one, and otherwise the
/// whole path. In a browser, which has no folders, it is only the name.
pub fn link_to(target: &Path, holder: Option<&Path>) -> String {
    if System::is_web() {
        return name_of(target);
    }
    let target = in_real_folder(target);
    let holder = holder.map(in_real_folder);
    let folder = holder.as_deref().and_then(Path::parent);
    let relative = folder.and_then(|folder| way_from(folder, &target));
    relative.unwrap_or_else(|| target.to_string_lossy().into_owned())
}

/// Absolute, with no symbolic link among its folders, since `..` would not lead back through one.
fn in_real_folder(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = path
        .parent()
        .and_then(|folder| fs::canonicalize(folder).ok());
    match (folder, path.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// `None` if the two share no folder but the root.
fn way_from(folder: &Path, target: &Path) -> Option<String> {
    let shared = folder
        .ancestors()
        .find(|shared| target.starts_with(shared))?;
    shared.parent()?;
    let ups = folder
        .strip_prefix(shared)
        .ok()?
        .components()
        .map(|_| Component::ParentDir);
    let downs = target.strip_prefix(shared).ok()?.components();
    let steps: Vec<_> = ups
        .chain(downs)
        .map(|step| step.as_os_str().to_string_lossy())
        .collect();
    Some(steps.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_the_way_from_its_holder() {
        let folder = tempfile::tempdir().unwrap();
        let levels = folder.path().join("levels");
        fs::create_dir(&levels).unwrap();
        let picture = folder.path().join("plan.png");
        fs::write(&picture, "").unwrap();
        let level = levels.join("a.toml");

        let link = link_to(&picture, Some(&level));
        assert_eq!(link, "../plan.png");
        assert!(linked_from(&level, &link).exists());
        assert!(linked_from(&level, "..\\plan.png").exists());
        assert!(Path::new(&link_to(&picture, None)).is_absolute());
    }
}
