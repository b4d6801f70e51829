//! Which way an approximation errs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bias {
    /// What this thief can do, the real one can. It finds routes.
    Wary,
    /// What this thief cannot do, the real one cannot. It rules routes out.
    Favoured,
}

impl Bias {
    /// An uncertain amount, as it is to be added to what a watcher sees.
    pub fn signed(self, amount: f64) -> f64 {
        match self {
            Self::Wary => amount,
            Self::Favoured => -amount,
        }
    }
}
