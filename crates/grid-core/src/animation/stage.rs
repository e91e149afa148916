//! Playing scenes back in a game's own time.

use alloc::{collections::VecDeque, vec::Vec};
use core::{mem, time::Duration};

use super::{Cause, Cue, Scene, Sprite, cast::Cast, showing::Showing, timing::Timing};
use crate::Grid;

/// What a game has on the screen. It takes scenes and elapsed time, and gives every sprite to draw
/// and every [`Cue`]. The [module](super) has an example.
///
/// **A stage that is at rest shows exactly the board that it was last given.** Scenes only say how
/// to get there. What the game has changed with no scene is shown as a *plain change*, at once and
/// with no animation. So an undo, a restart or a new level needs no call.
///
/// If a scene is queued after such a change, the stage changes that scene's own places before it
/// begins, and all other places after the last scene.
///
/// At a tick that has changes, all tiles stand still for the time of two steps. That lets the
/// player see a tile go or appear.
#[derive(Clone, Debug)]
pub struct Stage<T> {
    cast: Cast<T>,
    tick: Duration,
    showing: Option<Showing<T>>,
    /// How long that scene has been shown. This is less than its length.
    elapsed: Duration,
    queue: VecDeque<(Scene<T>, Timing)>,
}

impl<T: Clone + PartialEq> Stage<T> {
    /// Shows `grid`, in which `empty` is the gap. A tile will take the time `tick` for each step.
    ///
    /// The first cues say that each tile of `grid` has appeared.
    #[must_use]
    #[expect(clippy::needless_pass_by_value, reason = "a stage keeps the cells")]
    pub fn new(grid: Grid<T>, empty: T, tick: Duration) -> Self {
        Self {
            cast: Cast::new(&grid, empty),
            tick,
            showing: None,
            elapsed: Duration::ZERO,
            queue: VecDeque::new(),
        }
    }

    /// Adds `scenes`, to be shown after those that the stage already has.
    ///
    /// A scene that is too large for both the stage and the board belongs to another grid. It is
    /// not shown, and has only the cue [`Began`](Cue::Began).
    pub fn queue(&mut self, scenes: impl IntoIterator<Item = Scene<T>>) {
        for scene in scenes {
            let timing = Timing::of(&scene);
            self.queue.push_back((scene, timing));
        }
    }

    /// Lets time pass, and returns the cues of that time in order. Call it once in each frame,
    /// after you have queued the frame's scenes and before you draw.
    ///
    /// `board` is the game's board as it is now, after all the queued scenes. When they are over,
    /// the stage changes whatever still differs from it.
    ///
    /// `Duration::MAX` skips to the end, and gives the same cues as any other frames would.
    pub fn advance(&mut self, elapsed: Duration, board: &Grid<T>) -> Vec<Cue<T>> {
        self.elapsed = self.elapsed.saturating_add(elapsed);
        while let Some(mut showing) = self.showing.take().or_else(|| self.begin_next(board)) {
            let Some(rest) = self
                .elapsed
                .checked_sub(self.time_of(showing.timing.length))
            else {
                showing.cue_until(self.now().0, &mut self.cast);
                self.showing = Some(showing);
                return mem::take(&mut self.cast.cues);
            };
            self.elapsed = rest;
            showing.end(&mut self.cast);
        }
        self.elapsed = Duration::ZERO;
        self.cast.follow(board, Cause::Unrecorded);
        mem::take(&mut self.cast.cues)
    }

    /// All that is to be seen now, from back to front: the tiles that take no part in the scene,
    /// and then those that do. A gap has no sprite, and a new tile has none until it enters the
    /// grid.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite<'_, T>> {
        let in_scene = self.showing.iter().flat_map(|showing| {
            let (moment, part) = self.now();
            showing.sprites(showing.timing.phase(moment, part))
        });
        self.cast.sprites().chain(in_scene)
    }

    /// The scene that is being shown or is about to be, or `None` if the stage is at rest.
    #[must_use]
    pub fn scene(&self) -> Option<&Scene<T>> {
        let shown = self.showing.as_ref().map(|showing| &showing.scene);
        shown.or(self.queue.front().map(|(scene, _)| scene))
    }

    /// How long it will take to show the rest of the scenes.
    ///
    /// A quick player moves while earlier scenes are still being shown. To catch up, pass more time
    /// to [`advance`](Self::advance) until those scenes are over. If you skipped to the end, the
    /// tiles would leap.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use grid_core::{Direction::Left, Grid, Pattern, animation::Stage};
    /// # let mut board: Grid<char> = "abba".parse()?;
    /// # let mut stage = Stage::new(board.clone(), '.', Duration::from_millis(80));
    /// # stage.queue(board.cascade_pattern(Left, '.', Pattern::Run(2)).animated());
    /// # let frame = Duration::from_millis(16);
    /// // Note this just before you queue the scenes of a new move.
    /// let mut lag = stage.time_left();
    ///
    /// // Then, in each frame:
    /// let elapsed = if lag.is_zero() { frame } else { 4 * frame };
    /// lag = lag.saturating_sub(elapsed);
    /// stage.advance(elapsed, &board);
    /// assert_eq!(stage.time_left(), lag);
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    #[must_use]
    pub fn time_left(&self) -> Duration {
        let shown = self.showing.iter().map(|showing| &showing.timing);
        let timings = shown.chain(self.queue.iter().map(|(_, timing)| timing));
        let times = timings.map(|timing| self.time_of(timing.length));
        times
            .fold(Duration::ZERO, Duration::saturating_add)
            .saturating_sub(self.elapsed)
    }

    /// Begins the next scene that fits on the stage, or on a `board` of a new size.
    fn begin_next(&mut self, board: &Grid<T>) -> Option<Showing<T>> {
        while let Some((scene, timing)) = self.queue.pop_front() {
            let mut fits = scene.check_size(&self.cast.grid).is_ok();
            if !fits && scene.check_size(board).is_ok() {
                self.cast.take_size_of(board);
                fits = true;
            }
            let (link, matches) = (scene.link(), scene.matches().to_vec());
            let showing = fits.then(|| Showing::begin(scene, timing, &mut self.cast));
            self.cast.cues.push(Cue::Began { link, matches });
            if showing.is_some() {
                return showing;
            }
        }
        None
    }

    /// The moment of the scene that is being shown, and how much of that moment is over.
    fn now(&self) -> (usize, f32) {
        let moment = self.elapsed.as_nanos() / self.tick.as_nanos();
        let moment = usize::try_from(moment).unwrap_or(usize::MAX);
        let rest = self.elapsed.saturating_sub(self.time_of(moment));
        (moment, rest.div_duration_f32(self.tick))
    }

    fn time_of(&self, moments: usize) -> Duration {
        self.tick
            .saturating_mul(u32::try_from(moments).unwrap_or(u32::MAX))
    }
}
