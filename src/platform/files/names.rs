//! Where files go, and what they are called.

use std::path::{Path, PathBuf};

/// Where the window puts new files: the current folder or, if that cannot be written, the home one.
pub fn output_folder() -> PathBuf {
    let here = std::env::current_dir()
        .ok()
        .filter(|here| tempfile::tempfile_in(here).is_ok());
    here.or_else(std::env::home_dir).unwrap_or_default()
}

/// A file name made of a user's text: letters and digits of any script, joined by hyphens.
pub fn slug(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let slug: String = words.join("-").to_lowercase().chars().take(40).collect();
    if slug.is_empty() {
        "untitled".to_owned()
    } else {
        slug
    }
}

/// Where settings, bests and recovered work are kept.
pub fn config_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("CONEWATCH_CONFIG_DIR")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    chosen.or_else(|| {
        Some(
            directories::ProjectDirs::from("", "", "conewatch")?
                .config_dir()
                .to_owned(),
        )
    })
}

/// `path`, then the same with `-2`, `-3` and so on before its extension.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    std::iter::once(path.to_owned()).chain((2..100_000).map(move |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_its_folder() {
        assert_eq!(slug("../../<b>R&D</b> Musée"), "b-r-d-b-musée");
    }
}
