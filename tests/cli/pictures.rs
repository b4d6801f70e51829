//! A few pictures, pinned. After a change to the art, look at the new ones and pin them with
//! `tests/pictures/remake.sh`.

use crate::program::{conewatch, finish, repository};
use std::fs::File;
use std::path::Path;

/// A channel that is off by more than this, out of 255, is wrong.
const TOLERANCE: u8 = 12;
/// Sines differ a little between platforms, and so a few edges do.
const MOST_WRONG_SHARE: f64 = 0.002;

fn channels_of(png: &Path) -> Vec<u8> {
    let mut reader = png::Decoder::new(File::open(png).unwrap())
        .read_info()
        .unwrap();
    let mut channels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut channels).unwrap();
    channels
}

#[test]
fn scenes_look_as_they_are_pinned() {
    let folder = tempfile::tempdir().unwrap();
    let list = std::fs::read_to_string(repository("tests/pictures/list.txt")).unwrap();
    assert!(list.lines().count() >= 4);
    for line in list.lines() {
        let (scene, seconds) = line.split_once(' ').unwrap();
        let name = format!("{}.png", scene.replace('/', "-"));
        let arguments = ["record", scene, "--from", seconds, "-o", &name];
        let mut command = conewatch(folder.path());
        finish(
            command
                .args(arguments)
                .args(["--bare", "--size", "400x226"]),
        )
        .done();

        let made = channels_of(&folder.path().join(&name));
        let pinned = channels_of(&repository("tests/pictures").join(&name));
        assert_eq!(made.len(), pinned.len());
        let pairs = made.iter().zip(&pinned);
        let wrong = pairs.filter(|(a, b)| a.abs_diff(**b) > TOLERANCE).count();
        let share = wrong as f64 / made.len() as f64;
        assert!(share <= MOST_WRONG_SHARE, "{scene}: {share} of it differs");
    }
}
