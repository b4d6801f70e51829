//! A weighted local search for a setting of the cameras that sees every known route.
//!
//! A step takes down a camera or two, and puts each back where it sees most weight that the others do
//! not. Routes that stay unseen grow heavier, until it is worth giving up others for them.

use super::sight::{FACINGS, Walk};
use super::stances::{Choices, Stance};
use crate::drag::Part;
use crate::level::{Camera, Game, Level, Purchase, cost_of};
use crate::scene::Rng;
use crate::survey::SliceTimer;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Of a route that no other camera sees, at first.
const ROUTE_WEIGHT: i32 = 200;
/// Of one that another does. A camera that sees many such is likely to see the next route too.
const SPARE_WEIGHT: i32 = 1;

pub struct Setting<'a> {
    level: &'a Level,
    cameras: Vec<Choices>,
    /// For each of those. `None` while it is taken down, or not bought.
    picks: Vec<Option<Pick>>,
    routes: Vec<KnownRoute>,
    /// What the cameras that may be changed can cost in all, if there is a limit.
    budget: Option<u64>,
    rng: Rng,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pick {
    stance: usize,
    /// In steps.
    turn: u8,
}

struct KnownRoute {
    weight: i32,
    times_seen: i32,
    /// Those that could see it.
    cameras_in_reach: Vec<usize>,
}

/// Of a pick, from what matters most to what matters least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    weight: i32,
    /// How many turns in a row do as well. The pick is in the middle of them.
    leeway: usize,
}

impl<'a> Setting<'a> {
    /// It starts with the cameras as they are.
    pub fn new(level: &'a Level, cameras: Vec<Choices>) -> Self {
        let mut picks = Vec::new();
        let mut fixed_cost = cost_of(&level.cameras);
        for choices in &cameras {
            let given = &level.cameras[choices.index];
            picks.push((!level.is_for_sale(given)).then(Pick::default));
            fixed_cost -= given.cost();
        }
        let has_budget = level.game == Game::Lockdown && level.budget > 0;
        Self {
            level,
            cameras,
            picks,
            routes: Vec::new(),
            budget: has_budget.then(|| u64::from(level.budget).saturating_sub(fixed_cost)),
            rng: Rng::seed_from_u64(0),
        }
    }

    /// All the level's cameras.
    pub fn cameras(&self) -> Vec<Camera> {
        let mut cameras = self.level.cameras.clone();
        for (choices, pick) in self.cameras.iter().zip(&self.picks) {
            let camera = &mut cameras[choices.index];
            match pick {
                Some(pick) => *camera = choices.stances[pick.stance].turned(pick.turn),
                None => camera.pricing.purchase = Purchase::ForSale,
            }
        }
        cameras
    }

    /// Returns whether any camera could see it.
    pub async fn add_route(&mut self, walk: &Walk) -> bool {
        let number = self.routes.len();
        let mut route = KnownRoute {
            weight: ROUTE_WEIGHT,
            times_seen: 0,
            cameras_in_reach: Vec::new(),
        };
        for (camera, choices) in self.cameras.iter_mut().enumerate() {
            if choices.add_route(number as u16, walk).await {
                route.cameras_in_reach.push(camera);
            }
            if let Some(pick) = self.picks[camera] {
                let mut seen = choices.stances[pick.stance].routes_seen(pick.turn);
                route.times_seen += i32::from(seen.any(|seen| seen == number));
            }
        }
        let is_in_reach = !route.cameras_in_reach.is_empty();
        self.routes.push(route);
        is_in_reach
    }

    /// Returns whether it came to a new setting that sees every route, in at most so many steps.
    pub async fn see_every_route(&mut self, most_steps: usize) -> bool {
        if self.unseen_weight() == 0 {
            self.shake();
            return false;
        }
        for route in &mut self.routes {
            route.weight = ROUTE_WEIGHT;
        }
        for _ in 0..most_steps {
            let Some(camera) = self.camera_for_unseen_route() else {
                return true;
            };
            self.step(camera).await;
            for route in &mut self.routes {
                if route.times_seen == 0 {
                    route.weight += ROUTE_WEIGHT;
                }
            }
        }
        self.unseen_weight() == 0
    }

    fn camera_for_unseen_route(&mut self) -> Option<usize> {
        let mut cameras = Vec::new();
        for route in self.routes.iter().filter(|route| route.times_seen == 0) {
            cameras.extend_from_slice(&route.cameras_in_reach);
        }
        cameras.choose(&mut self.rng).copied()
    }

    fn unseen_weight(&self) -> i32 {
        let unseen = self.routes.iter().filter(|route| route.times_seen == 0);
        unseen.map(|route| route.weight).sum()
    }

    /// It is undone if it leaves more weight unseen.
    async fn step(&mut self, camera: usize) {
        let picks_before = self.picks.clone();
        let weight_before = self.unseen_weight();
        let mut moved = vec![camera];
        // Money and timing are shared, so that one camera often cannot gain unless another gives way.
        while self.rng.random_bool(0.5) {
            let other = self.any_camera();
            let is_untouched = self.picks[other] == Some(Pick::default());
            if !moved.contains(&other) && (self.budget.is_some() || !is_untouched) {
                moved.push(other);
            }
        }
        for &camera in &moved {
            self.set(camera, None);
        }
        for (order, &camera) in moved.iter().enumerate() {
            let money = self.money_for(camera, order + 1 == moved.len());
            let pick = self.best_pick(camera, money).await;
            self.set(camera, pick);
        }
        if self.unseen_weight() > weight_before || !self.is_affordable() {
            for camera in moved {
                self.set(camera, picks_before[camera]);
            }
        }
    }

    fn any_camera(&mut self) -> usize {
        self.rng.random_range(0..self.cameras.len() as u32) as usize
    }

    /// Turns one camera at random, for when the known routes give no reason to change.
    fn shake(&mut self) {
        if self.cameras.is_empty() {
            return;
        }
        let camera = self.any_camera();
        if let Some(mut pick) = self.picks[camera] {
            pick.turn = self.rng.random_range(0..FACINGS as u8);
            self.set(camera, Some(pick));
        }
    }

    /// Sells cameras, and shortens their ranges, until the budget is kept. Returns whether it can be.
    pub fn keep_to_budget(&mut self) -> bool {
        for camera in 0..self.cameras.len() {
            if self.is_affordable() {
                break;
            }
            if self.may_be_sold(camera) {
                self.set(camera, None);
                continue;
            }
            let stances = &self.cameras[camera].stances;
            let cheapest = (0..stances.len()).min_by_key(|&stance| stances[stance].cost);
            let pick = cheapest.map(|stance| Pick { stance, turn: 0 });
            self.set(camera, pick);
        }
        self.is_affordable()
    }

    fn may_be_sold(&self, camera: usize) -> bool {
        let given = &self.level.cameras[self.cameras[camera].index];
        self.level.game == Game::Lockdown && given.may_change(Part::Price)
    }

    fn spent(&self) -> u64 {
        let mut spent = 0;
        for (choices, pick) in self.cameras.iter().zip(&self.picks) {
            spent += pick.map_or(0, |pick| choices.stances[pick.stance].cost);
        }
        spent
    }

    /// A camera that cannot be sold must have been paid for too.
    fn is_affordable(&self) -> bool {
        let is_settled = |camera: usize| self.picks[camera].is_some() || self.may_be_sold(camera);
        (0..self.picks.len()).all(is_settled)
            && self.budget.is_none_or(|budget| self.spent() <= budget)
    }

    /// If others are still to be put back, it gets only a random share of what it could spend on range.
    fn money_for(&mut self, camera: usize, is_last: bool) -> u64 {
        let Some(budget) = self.budget else {
            return u64::MAX;
        };
        let left = budget.saturating_sub(self.spent());
        let costs = self.cameras[camera]
            .stances
            .iter()
            .map(|stance| stance.cost);
        match costs.min() {
            Some(cheapest) if !is_last && cheapest < left => self.rng.random_range(cheapest..=left),
            _ => left,
        }
    }

    fn set(&mut self, camera: usize, pick: Option<Pick>) {
        let old = std::mem::replace(&mut self.picks[camera], pick);
        for (pick, change) in [(old, -1), (pick, 1)] {
            if let Some(Pick { stance, turn }) = pick {
                for route in self.cameras[camera].stances[stance].routes_seen(turn) {
                    self.routes[route].times_seen += change;
                }
            }
        }
    }

    /// `None` if nothing is cheap enough.
    async fn best_pick(&mut self, camera: usize, money: u64) -> Option<Pick> {
        let mut weights = Vec::new();
        for route in &self.routes {
            weights.push(if route.times_seen == 0 {
                route.weight
            } else {
                SPARE_WEIGHT
            });
        }
        let stances = &self.cameras[camera].stances;
        let mut order: Vec<usize> = (0..stances.len()).collect();
        order.retain(|&stance| stances[stance].cost <= money);
        // So that ties fall anywhere.
        order.shuffle(&mut self.rng);
        let mut best: Option<(Merit, Pick)> = None;
        let mut timer = SliceTimer::for_quick_steps();
        for stance in order {
            timer.step().await;
            let (merit, turn) = best_turn(&stances[stance], &weights);
            if best.is_none_or(|(best_merit, _)| merit > best_merit) {
                best = Some((merit, Pick { stance, turn }));
            }
        }
        best.map(|(_, pick)| pick)
    }
}

/// `weights` has one for each route.
fn best_turn(stance: &Stance, weights: &[i32]) -> (Merit, u8) {
    let mut changes = [0; FACINGS + 1];
    for sighting in &stance.sightings {
        let weight = weights[usize::from(sighting.route)];
        changes[usize::from(sighting.turns.start)] += weight;
        changes[usize::from(sighting.turns.end)] -= weight;
    }
    let mut seen = [0; FACINGS];
    let mut weight = 0;
    for (turn, change) in changes[..FACINGS].iter().enumerate() {
        weight += change;
        seen[turn] = weight;
    }
    // A run may go on past a full turn, so the last one is counted in with the first.
    let mut leeway = seen
        .iter()
        .rev()
        .take_while(|&&weight| weight == seen[0])
        .count()
        % FACINGS;
    let mut best = (
        Merit {
            weight: -1,
            leeway: 0,
        },
        0,
    );
    for (turn, &weight) in seen.iter().enumerate() {
        if turn > 0 && weight != seen[turn - 1] {
            leeway = 0;
        }
        leeway += 1;
        let merit = Merit { weight, leeway };
        if merit > best.0 {
            best = (merit, ((turn + FACINGS - leeway / 2) % FACINGS) as u8);
        }
    }
    best
}
