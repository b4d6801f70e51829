//! The cues of a reel as marks that are added, chosen and changed, with a playhead and undo.

use crate::script::{Action, Cue, MOST_LETTERS, Reel, Shot, Take, Target, Topic};
use crate::time::on_tick;

const MOST_UNDO_STEPS: usize = 200;
/// In seconds. By then a mark has faded in.
const SETTLED: f64 = 0.4;

pub struct Marks {
    pub reel: Reel,
    /// The index of the one on show.
    pub take_index: usize,
    /// In seconds of the clip, from the start of that take.
    pub time: f64,
    /// An index among that take's cues.
    pub selected: Option<usize>,
    /// The shots as they were after each change. The last is as they are now, but for a change that
    /// is under way.
    history: Vec<Vec<Shot>>,
}

impl Marks {
    pub fn new(reel: Reel) -> Self {
        let mut marks = Self {
            reel,
            take_index: 0,
            time: 0.0,
            selected: None,
            history: Vec::new(),
        };
        marks.finish_change();
        marks
    }

    pub fn current(&self) -> &Take {
        &self.reel.takes[self.take_index]
    }

    pub fn current_mut(&mut self) -> &mut Take {
        &mut self.reel.takes[self.take_index]
    }

    pub fn shot(&self) -> &Shot {
        &self.current().shot
    }

    pub fn selected_cue(&self) -> Option<&Cue> {
        self.shot().cues.get(self.selected?)
    }

    pub fn selected_cue_mut(&mut self) -> Option<&mut Cue> {
        let index = self.selected?;
        self.current_mut().shot.cues.get_mut(index)
    }

    pub fn game_time(&self) -> f64 {
        self.shot().schedule().position_at(self.time).game_time
    }

    /// In seconds of the whole clip.
    pub fn time_in_reel(&self) -> f64 {
        let earlier = self.reel.takes[..self.take_index].iter();
        let start: f64 = earlier.map(|take| take.shot.schedule().length()).sum();
        // A take's very end would be the next one's start.
        let last_moment = (self.shot().schedule().length() - 1e-6).max(0.0);
        start + self.time.min(last_moment)
    }

    /// Past a take's end it goes on to the next, and from the last to the first.
    pub fn advance(&mut self, seconds: f64) {
        self.time = (self.time + seconds).max(0.0);
        if self.time > self.shot().schedule().length() {
            self.show_take((self.take_index + 1) % self.reel.takes.len());
        }
    }

    pub fn show_take(&mut self, index: usize) {
        if index != self.take_index {
            self.selected = None;
        }
        self.take_index = index;
        self.time = 0.0;
    }

    pub fn seek(&mut self, game_time: f64) {
        let schedule = self.shot().schedule();
        self.time = schedule
            .clip_time_of(game_time)
            .clamp(0.0, schedule.length());
    }

    /// It also goes to where the mark's effect can be seen.
    pub fn select(&mut self, index: usize) {
        self.selected = Some(index);
        let schedule = self.shot().schedule();
        let Some(cue) = self.selected_cue() else {
            return;
        };
        let [start, end] = schedule.clip_times_of(index, cue);
        let time = match cue.action {
            Action::Zoom(..) => end,
            Action::Title(_) | Action::Explain(_) => (start + SETTLED).min((start + end) / 2.0),
            _ => start,
        };
        self.time = time.clamp(0.0, schedule.length());
    }

    /// At the playhead.
    pub fn add(&mut self, action: Action) {
        let at = on_tick(self.game_time());
        let cues = &mut self.current_mut().shot.cues;
        cues.push(Cue::new(at, action));
        let index = cues.len() - 1;
        self.select(index);
    }

    /// It closes in or, if the view is close already, goes back out.
    pub fn add_zoom(&mut self) {
        let now = self.game_time();
        let mut factor = 1.0;
        for cue in self.shot().cues_in_order() {
            if let Action::Zoom(own, _) = cue.action
                && cue.at <= now
            {
                factor = own;
            }
        }
        let opposite = if factor > 1.0 { 1.0 } else { 2.0 };
        self.add(Action::Zoom(opposite, Some(Target::Player)));
    }

    /// During a stop it changes what that explains. At any other time it adds one.
    pub fn explain(&mut self, topic: Topic) {
        let Some(index) = self.shot().schedule().position_at(self.time).stop else {
            return self.add(Action::Explain(topic));
        };
        self.current_mut().shot.cues[index].action = Action::Explain(topic);
        self.select(index);
    }

    /// What is played stays as the script has it, since the footage was made from that.
    pub fn can_change_selected(&self) -> bool {
        self.selected_cue()
            .is_some_and(|cue| !cue.action.is_played())
    }

    pub fn move_selected(&mut self, game_time: f64) {
        let within = game_time.clamp(self.shot().from, self.shot().end());
        let at = on_tick(within);
        if self.can_change_selected()
            && let Some(index) = self.selected
            && let Some(cue) = self.selected_cue_mut()
        {
            // A place meant what was there at the old time.
            if at != cue.at && matches!(cue.action, Action::Explain(Topic::Place(_))) {
                cue.action = Action::Explain(Topic::Latest);
            }
            cue.at = at;
            self.select(index);
        }
    }

    pub fn delete_selected(&mut self) {
        if self.can_change_selected()
            && let Some(index) = self.selected.take()
        {
            let now = self.game_time();
            self.current_mut().shot.cues.remove(index);
            self.seek(now);
        }
    }

    pub fn selected_words(&mut self) -> Option<&mut String> {
        match &mut self.selected_cue_mut()?.action {
            Action::Caption(words) | Action::Title(words) => Some(words),
            _ => None,
        }
    }

    /// As much as there is room for.
    pub fn type_words(&mut self, typed: &str) {
        if let Some(words) = self.selected_words() {
            let room = MOST_LETTERS.saturating_sub(words.chars().count());
            let letters = typed.chars().filter(|letter| !letter.is_control());
            words.extend(letters.take(room));
        }
    }

    /// All that has changed since the last call becomes one step to undo.
    pub fn finish_change(&mut self) {
        let shots = self.reel.shots();
        if self.history.last() != Some(&shots) {
            self.history.push(shots);
        }
        if self.history.len() > MOST_UNDO_STEPS {
            self.history.remove(0);
        }
    }

    pub fn undo(&mut self) {
        self.finish_change();
        if self.history.len() < 2 {
            return;
        }
        self.history.pop();
        let now = self.game_time();
        let earlier = self.history.last().into_iter().flatten();
        for (take, shot) in self.reel.takes.iter_mut().zip(earlier) {
            take.shot = shot.clone();
        }
        self.selected = None;
        self.seek(now);
    }
}
