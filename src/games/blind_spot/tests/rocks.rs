//! Rocks, in a bare room.

use super::bare_room::{CAMERA, TURRET, count, leave_mark, room, stand};
use crate::frame::Look;
use crate::games::blind_spot::bodies::Role;
use crate::games::blind_spot::room::Room;
use crate::games::blind_spot::show;
use crate::input::Input;
use crate::time::TICK_RATE;

fn crumbling_rocks(room: &Room) -> usize {
    let things = show::frame(room).things;
    let rocks = things.iter().filter(|thing| thing.look == Look::Rock);
    rocks.filter(|rock| rock.progress > 0.0).count()
}

#[test]
fn a_large_rock_splits_a_small_one_turns_to_dust_and_the_lane_sends_another() {
    for (radius, pieces) in [(1.5, 2), (0.9, 0)] {
        let rock = format!("[[rock]]\nradius = {radius}\nat = [20, 5.8]\n");
        let mut room = room("", &[TURRET, CAMERA, &rock]);
        leave_mark(&mut room);
        stand(&mut room, 1.0);
        assert_eq!(count(&room, Role::Rock), pieces);
        assert_eq!(crumbling_rocks(&room), 0);
        stand(&mut room, 17.5);
        assert_eq!(crumbling_rocks(&room), pieces);
        stand(&mut room, 7.5);
        assert_eq!(count(&room, Role::Rock), 1);
    }
}

#[test]
fn a_rock_hides_the_thief() {
    let mut room = room(
        "",
        &[TURRET, CAMERA, "[[rock]]\nradius = 1\nat = [12, 11]\n"],
    );
    stand(&mut room, 3.0);
    assert!(!room.stats.was_marked);
}

#[test]
fn a_rock_shoves_the_thief_but_never_into_a_wall() {
    let wall = "[[wall]]\nrect = [15, 0, 0.2, 16]\n";
    for y in [8.0, 8.01, 8.6] {
        let rock = format!("[[rock]]\nradius = 1.5\npath = [[8, {y}], [22, {y}]]\nspeed = 3\n");
        let mut room = room("", &[wall, &rock]);
        let mut farthest = 0.0_f64;
        for _ in 0..4 * TICK_RATE {
            room.step(&Input::default());
            farthest = farthest.max(room.thief_at().x);
        }
        assert!((12.2..14.65).contains(&farthest), "{y}: {farthest}");
        assert_eq!(room.ending, None);
    }
}
