//! What files are called.

use std::path::{Path, PathBuf};

/// In letters.
const LONGEST_SLUG: usize = 40;

/// A file name made of a user's text: letters and digits of any script, joined by hyphens.
pub fn slug(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        return "untitled".to_owned();
    }
    let joined = words.join("-").to_lowercase();
    joined.chars().take(LONGEST_SLUG).collect()
}

/// Without its folder, for showing to the user.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// `path`, then the same with `-2`, `-3` and so on before its extension.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> + '_ {
    (1..100_000).map(|number| with_number(path, number))
}

fn with_number(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// CRC-32, which is the same in every release.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_its_folder() {
        assert_eq!(slug("../../<b>R&D</b> Musée"), "b-r-d-b-musée");
    }
}
