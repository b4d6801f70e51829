//! The end of Blind Spot: the thief's ship leaves the outpost.

use super::context::AppContext;
use super::frame_context::FrameContext;
use super::screen::Screen;
use super::transition::Transition;
use super::ui::{MenuAction, paint};
use crate::catalogue::Group;
use crate::collision::Tag;
use crate::frame::{DrawLayer, Floor, Frame, Ground, Hint, Look, Setting, Thing};
use crate::geometry::{DVec2, Shape, deg, xy};
use crate::platform::window::Event;
use crate::sound::Tune;
use crate::time::TICK;
use crate::view::{self, Align2, Canvas, Font, Layout, Pointer, theme, vec2};

const SKY: DVec2 = xy(32.0, 18.0);
// In seconds.
const FLIGHT: f64 = 9.0;
const BETWEEN_LINES: f64 = 1.3;
const LINE_FADE: f64 = 0.8;
/// So that the key which left the last room does not leave this too.
const LEAST_STAY: f64 = 1.0;

pub struct FinaleScreen {
    /// In seconds.
    age: f64,
    /// How the player has done, over all the rooms.
    tally: String,
}

impl FinaleScreen {
    pub fn new(app: &AppContext) -> Self {
        let mut rooms_won = 0;
        let mut medals_held = 0;
        let mut medals = 0;
        for entry in Group::BlindSpot.entries() {
            rooms_won += usize::from(app.progress.has_won(&entry.name));
            for medal in entry.setup(0).medals() {
                medals_held += usize::from(app.progress.has_medal(&entry.name, medal));
                medals += 1;
            }
        }
        let rooms = Group::BlindSpot.entries().count();
        Self {
            age: 0.0,
            tally: format!("{rooms_won} of {rooms} rooms  ·  {medals_held} of {medals} medals"),
        }
    }

    /// The outpost's rock falls behind, and the ship draws its cores after it.
    fn scene(&self, app: &AppContext) -> Frame {
        let flown = f64::from(app.arrival(self.age, FLIGHT));
        let heading = deg(18.0);
        let ship_at = xy(7.0, 2.5) + heading.direction() * 17.0 * flown;
        let outpost = Shape::disc(xy(5.0, 3.5) - xy(1.0, 0.5) * flown, 3.4 - 1.2 * flown);
        let mut things = vec![
            Thing::new(Tag(0), Look::Planet, Shape::disc(xy(28.5, 14.5), 2.4)),
            Thing::new(Tag(1), Look::Rock, outpost),
        ];
        for index in 1..=3 {
            let towed = ship_at - heading.direction() * (1.2 + 1.5 * f64::from(index));
            let core = Thing::new(Tag(1 + index), Look::Loot, Shape::disc(towed, 0.7));
            things.push(core.on(DrawLayer::Actors));
        }
        let mut ship = Thing::new(Tag(5), Look::Ship, Shape::disc(ship_at, 0.9));
        ship.heading = heading;
        ship.aim = heading + deg(180.0);
        things.push(ship.on(DrawLayer::Actors));
        Frame {
            tick: (self.age / TICK) as u32,
            floor: Floor::new(SKY, Ground::Space).dressed(Setting::default()),
            things,
            ..Frame::default()
        }
    }
}

impl Screen for FinaleScreen {
    fn name(&self) -> String {
        "finale".to_owned()
    }

    fn update(&mut self, app: &mut AppContext, frame: &FrameContext) -> Option<Transition> {
        app.speaker.play_music(Some(Tune::Title));
        self.age += frame.seconds;
        for input in &frame.events {
            let action = MenuAction::of(input.event, &app.settings.keys);
            let leaves = matches!(action, Some(MenuAction::Confirm | MenuAction::Back))
                || matches!(input.event, Event::MouseDown(..));
            if leaves && self.age > LEAST_STAY {
                return Some(Transition::Back);
            }
        }
        None
    }

    fn draw(&self, app: &AppContext, canvas: &mut Canvas, pointer: Pointer) {
        let scene = self.scene(app);
        let layout = Layout::bare(canvas.screen, &scene);
        view::draw(canvas, &scene, 0.0, &layout, &app.window_options(), pointer);

        let lines = [
            ("The outpost is dark", Font::Logo, theme::TEXT),
            (
                "You are away with the last core, and you never fired a shot.",
                Font::Heading,
                theme::FAINT,
            ),
            (&self.tally, Font::Heading, theme::GOLD),
        ];
        let mut top = canvas.screen.lerp_inside(vec2(0.5, 0.16));
        let mut age = self.age;
        for (text, font, colour) in lines {
            age -= BETWEEN_LINES;
            let colour = theme::fade(colour, app.arrival(age, LINE_FADE).into());
            let area = canvas.text(top, Align2::CENTER_TOP, text, font, colour);
            top.y = area.bottom() + 14.0;
        }
        if age > 0.0 {
            let bottom = canvas.screen.center_bottom() - vec2(0.0, 40.0);
            let hints = [Hint::named("Enter", "Back to the title")];
            paint::hints_around(canvas, bottom, &hints, &app.legend());
        }
    }
}
