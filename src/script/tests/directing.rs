use super::helpers::{Shoot, text_of};
use crate::geometry::xy;
use crate::platform::run_to_end;
use crate::script::{Action, Highlight, Still, Target};
use crate::time::seconds;
use crate::view::Subject;

/// The pilot's first shell hits something in these seconds.
const BATTLE: &str = "scene = \"tanks\"\nseconds = 9\npilot = true";

#[test]
fn stops_and_slow_motion_make_the_clip_longer() {
    let cues = [
        "at = 1, speed = 0.5, seconds = 3",
        "at = 2, speed = 0.25, seconds = 1",
        "at = 2.5, explain = \"camera 1\", seconds = 2",
        "at = 2.5, explain = \"camera 2\", seconds = 1",
    ];
    let mut shoot = Shoot::of("sandbox", 5.0, &cues);
    assert_eq!(shoot.reel.length(), 13.0);
    // The clip's time, and the game's. The later speed wins, and then the earlier goes on.
    for (time, game_time) in [
        (1.0, 1.0),
        (3.0, 2.0),
        (5.0, 2.5),
        (8.0, 2.5),
        (10.0, 3.0),
        (12.0, 4.0),
        (99.0, 5.0),
        (2.0, 1.5),
    ] {
        assert_eq!(seconds(shoot.still(time).frame.tick), game_time, "{time}");
    }
    let [first, second, none] = [6.9, 7.0, 8.0].map(|time| shoot.still(time).options.inspected);
    assert!(first.is_some() && second.is_some() && first != second);
    assert_eq!(none, None);
}

#[test]
fn a_caption_lasts_for_the_viewers_seconds_or_until_the_next() {
    let cues = [
        "at = 0, speed = 0.5, seconds = 9",
        "at = 1, caption = \"Second\", seconds = 1",
        "at = 0, caption = \"First\", seconds = 9",
    ];
    let mut shoot = Shoot::of("sandbox", 3.0, &cues);
    let shown = [1.9, 2.0, 2.9, 3.1].map(|time| shoot.still(time).options.caption);
    assert_eq!(shown, ["First", "Second", "Second", ""]);
}

#[test]
fn a_title_fades_in_and_out_but_not_at_a_cut() {
    let cues = [
        "at = 0, title = \"A\", seconds = 1",
        "at = 2, title = \"B\"",
    ];
    let mut shoot = Shoot::of("sandbox", 4.0, &cues);
    let titles = [0.0, 0.9, 1.5, 2.1, 4.0].map(|time| {
        let title = shoot.still(time).options.title?;
        Some(format!("{} {:.1}", title.text, title.opacity))
    });
    let expected = [
        Some("A 1.0"),
        Some("A 0.2"),
        None,
        Some("B 0.2"),
        Some("B 1.0"),
    ];
    assert_eq!(titles.each_ref().map(Option::as_deref), expected);
}

fn zoom_of(still: &Still) -> f64 {
    still.layout.viewport.zoom
}

#[test]
fn a_zoom_closes_in_follows_and_stays_until_the_next() {
    let cues = [
        "at = 0, camera = 1, to = [14, 9], seconds = 2",
        "at = 0.5, zoom = 3, on = \"camera 1\", seconds = 0.5",
        "at = 3, zoom = 1, seconds = 0.5",
    ];
    let mut shoot = Shoot::of("sandbox", 4.0, &cues);
    let usual = zoom_of(&shoot.still(0.5));
    let midway = zoom_of(&shoot.still(0.75)) / usual;
    assert!(1.2 < midway && midway < 2.8, "{midway}");
    let close = shoot.still(2.9);
    assert!((zoom_of(&close) / usual - 3.0).abs() < 1e-6);
    let middle = close.layout.viewport.visible().center();
    assert!(middle.distance(xy(14.0, 9.0)) < 1e-3, "{middle}");
    assert!((zoom_of(&shoot.still(3.5)) / usual - 1.0).abs() < 1e-6);
}

#[test]
fn a_close_up_of_a_corner_does_not_look_past_the_floor() {
    let mut shoot = Shoot::of("stealth/lobby", 1.0, &["at = 0, zoom = 4, on = [-50, -50]"]);
    let usual = shoot.still(0.0).layout.viewport.visible();
    let close = shoot.still(1.0).layout.viewport.visible();
    assert!(close.min().distance(usual.min()) < 1e-3);
}

#[test]
fn an_explanation_is_of_the_latest_hit_even_once_that_has_faded() {
    let range = "scene = \"tanks\"\nseconds = 4";
    let shot = "at = 0, hold = \"fire\", seconds = 0.05";
    let plain = Shoot::of_text(&text_of(range, &[shot])).unwrap();
    let marks = [plain.reel.takes[0].footage.hit_steps(), &[240]].concat();
    let lone = marks
        .windows(2)
        .find(|pair| pair[1] > pair[0] + 45)
        .unwrap()[0];
    let explained_after = |steps: u32| {
        let at = seconds(lone + steps);
        let cue = format!("at = {at}, explain = true, caption = 'Why', zoom = 6, on = [0, 0]");
        let mut shoot = Shoot::of_text(&text_of(range, &[shot, &cue])).unwrap();
        shoot.still(at + 1.0)
    };
    let [fresh, later] = [5, 42].map(explained_after);
    assert_eq!(fresh.frame.tick, lone + 5);
    assert_eq!(later.frame.tick, lone);
    assert_eq!(later.options.caption, "Why (0.7 s earlier)");
    assert_eq!(later.options.inspected, fresh.options.inspected);
    assert!(matches!(fresh.options.inspected, Some(Subject::Hit(_))));

    // The view leaves the zoom's corner for it.
    let finding = &fresh.options.inspected.unwrap().findings(&fresh.frame)[0];
    let middle = fresh.layout.viewport.visible().reduced(0.31).unwrap();
    assert!(middle.covers(finding.at));
}

#[test]
fn an_explanation_that_comes_too_soon_is_told_when_the_first_hit_is() {
    let mut shoot = Shoot::of_text(&text_of(BATTLE, &["at = 0, explain = true"])).unwrap();
    assert!(shoot.still(1.0).is_stopped);
    let (_, mend) = shoot.warnings[0].split_once("write `").unwrap();
    let cue = format!("{}, explain = true", mend.trim_end_matches('`'));
    let mended = Shoot::of_text(&text_of(BATTLE, &[&cue])).unwrap();
    assert_eq!(mended.warnings, [""; 0]);
}

#[test]
fn a_cue_that_is_never_seen_gets_a_warning() {
    let keys = "scene = \"sandbox\"\nfrom = 5\nseconds = 1";
    for (cue, mend) in [
        ("at = 0, caption = 'A'", Some("the clip begins at 5 s")),
        ("at = 4, explain = true", Some("the clip begins at 5 s")),
        ("at = 6, title = 'A'", Some("lower its `at`")),
        ("at = 5.5, speed = 0.5, seconds = 0", Some("its `seconds`")),
        ("at = 4, caption = 'A'", None),
        ("at = 0, zoom = 2", None),
        ("at = 6, explain = true, caption = 'A'", None),
    ] {
        let warnings = Shoot::of_text(&text_of(keys, &[cue])).unwrap().warnings;
        match mend {
            Some(mend) => assert!(warnings[0].ends_with(mend), "{warnings:?}"),
            None => assert_eq!(warnings, [""; 0]),
        }
    }
}

#[test]
fn scenes_follow_one_another() {
    let text = text_of("scene = \"tanks\"\nfrom = 2\nseconds = 1", &[])
        + "[[then]]\nscene = \"sandbox\"\nfrom = 5\nseconds = 1";
    let mut shoot = Shoot::of_text(&text).unwrap();
    let ticks = [0.0, 0.5, 1.0, 2.0].map(|time| shoot.still(time).frame.tick);
    assert_eq!(ticks, [120, 150, 300, 360]);
}

#[test]
fn a_highlight_is_a_few_seconds_that_are_closest_and_slowest_at_their_moment() {
    // A kill, a near miss, and neither.
    for scene in ["tanks", "stealth/lobby", "lab/circles"] {
        let keys = format!("scene = \"{scene}\"\nseconds = 12\npilot = true");
        let mut take = Shoot::of_text(&text_of(&keys, &[]))
            .unwrap()
            .reel
            .takes
            .remove(0);
        let highlight = run_to_end(Highlight::find(&mut *take.footage, 0..=720)).unwrap();
        highlight.direct(&mut take);

        let schedule = take.shot.schedule();
        assert!((2.0..8.0).contains(&schedule.length()), "{scene}");
        let moment = seconds(highlight.step);
        let time = schedule.clip_time_of(moment);
        let passed = moment - schedule.position_at(time - 0.2).game_time;
        assert!((passed - 0.05).abs() < 1e-6, "{scene}: {passed}");

        let at = match take.shot.cues[0].action {
            Action::Zoom(_, Some(Target::Place(at))) => at,
            _ => {
                take.footage
                    .frame(highlight.step)
                    .unwrap()
                    .player()
                    .unwrap()
                    .at
            }
        };
        let mut shoot = Shoot::of_reel(take.into(), Vec::new()).unwrap();
        let [first, best] = [0.0, time].map(|time| shoot.still(time));
        assert!(zoom_of(&best) > 1.9 * zoom_of(&first), "{scene}");
        assert!(best.layout.viewport.visible().covers(at), "{scene}");
    }
}
