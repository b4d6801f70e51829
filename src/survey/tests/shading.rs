use super::levels::{camera, room, wall};
use crate::geometry::xy;
use crate::platform::run_to_end;
use crate::survey::Shading;

#[test]
fn each_kind_of_watcher_shades_what_it_sees_by_how_often() {
    let level = room(&[
        &camera([0.0, 8.0], 4.0, 0.0, 40.0),
        &wall("rect = [2, 8, 0.5, 2]"),
        &camera([8.0, 10.0], 4.0, 270.0, 40.0),
        "sweep = 30",
        "[[guard]]\npath = [[10, 2], [18, 2]]\nrange = 2",
    ]);
    let raster = run_to_end(Shading::of(&level)).raster;
    let shade_at = |x, y| {
        let cell = (xy(x, y) / raster.cell_size()).as_uvec2();
        raster.cells[(cell.y * raster.columns + cell.x) as usize]
    };
    let [wall, never, seldom, always] = [0, 1, 2, 5];
    assert_eq!(shade_at(3.0, 7.5), always);
    assert_eq!(shade_at(2.2, 9.0), wall);
    assert_eq!(shade_at(3.0, 8.5), never);
    assert_eq!(shade_at(8.0, 7.0), always);
    assert!((seldom..always).contains(&shade_at(9.0, 7.0)));
    assert_eq!(shade_at(14.0, 2.5), seldom);
    assert_eq!(shade_at(14.0, 3.5), never);
}
