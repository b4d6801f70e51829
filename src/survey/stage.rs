//! The parts of a survey, as they are named to somebody who is waiting for one.

/// Work that is done within so many seconds shows no progress.
const QUICK: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Coverage,
    Route,
    Rush,
    Warnings,
}

impl Stage {
    pub fn doing(self) -> &'static str {
        match self {
            Self::Coverage => "Measuring what is seen",
            Self::Route => "Searching for a route",
            Self::Rush => "Trying to rush the light",
            Self::Warnings => "Looking for mistakes",
        }
    }

    /// What to show after so many seconds of waiting. How long a search will take cannot be known.
    pub fn progress_after(self, seconds: f64) -> Option<String> {
        (seconds >= QUICK).then(|| format!("{}: {} s", self.doing(), seconds.floor()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_work_of_over_a_second_shows_progress() {
        assert_eq!(Stage::Route.progress_after(0.9), None);
        let progress = Stage::Route.progress_after(2.7);
        assert_eq!(progress.unwrap(), "Searching for a route: 2 s");
    }
}
