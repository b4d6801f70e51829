use super::helpers::{Shoot, parse, text_of};
use crate::script::Script;

const SAMPLE: &str = include_str!("../../../tests/formats/script-1.toml");
const SANDBOX: &str = "scene = \"sandbox\"\nseconds = 4";

fn error_of(text: &str) -> String {
    match Shoot::of_text(text) {
        Ok(_) => panic!("this was taken:\n{text}"),
        Err(error) => error.to_string(),
    }
}

fn without_lines(mut script: Script) -> Script {
    for shot in &mut script.shots {
        shot.line = 0;
        shot.cues = shot.cues_in_order().into_iter().cloned().collect();
        for cue in &mut shot.cues {
            cue.line = 0;
        }
    }
    script
}

#[test]
fn the_stored_sample_plays_whole() {
    let shoot = Shoot::of_text(SAMPLE).unwrap();
    assert_eq!(shoot.warnings, [""; 0]);
    assert_eq!(shoot.reel.takes[0].shot.cues.len(), 12);
    // 8 s, 3 more in slow motion, 5 in stops, and three more scenes.
    assert!((shoot.reel.length() - 19.0).abs() < 1e-9);
}

#[test]
fn a_script_that_is_written_reads_back_the_same() {
    let awkward = r#"at = 1, caption = "a \"b\" \\ ''' \n 死角 }, { at = 2""#;
    let sample = SAMPLE.replace("replay-2.replay", "/a.replay");
    let on_ticks = text_of(
        "scene = \"tanks\"\nfrom = 0.016\nseconds = 0.133\npointer = false",
        &[],
    );
    assert_eq!(parse(&on_ticks).unwrap().shots[0].to, Some(0.15));
    for text in [sample, on_ticks, text_of(SANDBOX, &[awkward])] {
        let script = parse(&text).unwrap();
        let again = parse(&script.to_text()).unwrap();
        assert_eq!(without_lines(again), without_lines(script));
    }
}

#[test]
fn a_script_as_people_type_it_is_the_clean_one() {
    let clean = text_of(
        SANDBOX,
        &["at = 0.5, hold = \"aim_left\", zoom = 2, on = \"camera 1\""],
    );
    let typed = "\u{FEFF}format = 1.0\r\nscene = 'sandbox' # mine\r\nseconds\u{A0}= 4.\r\n\r\n\
        [[cue]]\r\nat = .5\r\nhold = [\"Aim left\"]\r\nzoom = 2\r\non = \"Camera1\"\r\n";
    let [clean, typed] = [&clean, typed].map(|text| without_lines(parse(text).unwrap()));
    assert_eq!(typed, clean);
}

#[test]
fn a_wrong_cue_gets_its_line_and_the_mend() {
    let long_caption = format!("at = 1, caption = \"{}\"", "é".repeat(201));
    for (cue, mend) in [
        ("at = 1, zom = 2", "did you mean `zoom`?"),
        ("at = 1, slow = 2", "did you mean `speed`?"),
        ("zoom = 2", "add one, such as `at = 2`"),
        ("at = 1", "give it one of caption,"),
        ("at = -1, zoom = 2", "from 0 to 3600"),
        ("at = nan, zoom = 2", "must be a number"),
        ("at = 5, zoom = 2", "raise the scene's `seconds`"),
        ("at = 1, zoom = 0", "from 0.5 to 16"),
        ("at = 1, zoom = 2, on = \"tank\"", "\"player\", \"hit\""),
        (
            "at = 1, zoom = 2, on = \"camera 9\"",
            "no camera 9; this scene's are 1 to",
        ),
        ("at = 1, on = \"player\"", "such as `zoom = 2`"),
        ("at = 1, speed = 0", "write `explain = true`"),
        ("at = 1, hold = \"rihgt\"", "did you mean \"right\"?"),
        ("at = 1, hold = \"jump\"", "one of up, down,"),
        (
            "at = 1, camera = 9, facing = 0",
            "no camera 9; this scene's are 1 to",
        ),
        ("at = 1, camera = 0, facing = 0", "from 1 to"),
        ("at = 4, camera = 9, fov = 9", "no camera 9"),
        ("at = 1, camera = 1", "add `to = [x, y]`"),
        (
            "at = 1, camera = 1, to = [1, 5, 2]",
            "write a point instead",
        ),
        ("at = 1, facing = 90", "such as `camera = 1`"),
        ("at = 1, press = \"Nothing\"", "this scene has \""),
        ("at = 1, explain = \"yes\"", "must be true, a camera"),
        ("at = 1, caption = “Hello”", "straight quotes"),
        (&long_caption, "over the limit of 200"),
    ] {
        let error = error_of(&text_of(SANDBOX, &["at = 0, caption = \"Fine\"", cue]));
        assert!(error.starts_with("line 6: "), "{cue}: {error}");
        assert!(error.contains(mend), "{cue}: {error}");
    }
}

#[test]
fn a_wrong_script_says_what_is_wrong() {
    let too_many = ["at = 1, zoom = 2"; 1001];
    let too_slow = ["at = 0, speed = 0.02, seconds = 100"];
    let on_replay = "scene = \"replay-2.replay\"\n";
    for (text, words) in [
        (
            "format = 2\nscene = \"tanks\"".to_owned(),
            "script format 2",
        ),
        ("scene = \"tanks\"".to_owned(), "`format = 1`"),
        (
            text_of("scene = \"sandbx\"", &[]),
            "did you mean `sandbox`?",
        ),
        (text_of("scene = \"gone.toml\"", &[]), "line 2: cannot read"),
        (text_of("scene = \"tanks\"\nseconds = 0", &[]), "above 0"),
        (text_of("scene = \"tanks\"\nseconds = 1e6", &[]), "to 3600"),
        (text_of("scene = \"tanks\"\nsecond = 1", &[]), "`seconds`?"),
        (
            text_of("scene = \"tanks\"\nsize = [9, 9]", &[]),
            "16 to 4096",
        ),
        (text_of(SANDBOX, &[]) + "[[then]]\nfps = 9", "move it above"),
        (
            text_of("scene = \"tanks\"\nfrom = 3599", &[]),
            "played for 3614 s",
        ),
        (
            text_of(on_replay, &["at = 900, zoom = 2"]),
            "the replay ends at",
        ),
        (text_of("scene = \"script-1.toml\"", &[]), "is a script"),
        (text_of(SANDBOX, &too_many), "limit of 1000 cues"),
        (
            text_of("scene = \"tanks\"\nseconds = 99", &too_slow),
            "limit of 3600",
        ),
        (
            text_of(on_replay, &["at = 0, hold = \"up\""]),
            "line 5: a replay",
        ),
    ] {
        let error = error_of(&text);
        assert!(error.contains(words), "{error}");
    }
}
