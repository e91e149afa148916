//! What the player sees of a game. The rules finish a move at once, and this follows in its own
//! time.

use std::collections::VecDeque;
use std::time::Duration;

use grid_core::animation::{Cue, Stage};

use crate::game::{Game, Piece, Scenes, Scored};

/// The tiles move twice as fast when the show is this far behind the player, and so on.
const PATIENCE: Duration = Duration::from_millis(50);

pub struct Show {
    pub stage: Stage<Piece>,
    /// The points of the tiles that have been seen to go.
    pub score: usize,
    /// The prize of the scene that is being shown, and those of the scenes after it.
    prize: Prize,
    later_prizes: VecDeque<Prize>,
    /// How long it would take to show the moves before the player's last one.
    lag: Duration,
}

/// The points that a scene has yet to give, and how many of its tiles have yet to go.
#[derive(Default)]
struct Prize {
    points: usize,
    tiles: usize,
}

impl Show {
    pub fn new(game: &Game) -> Self {
        Self {
            stage: Stage::new(game.table.board.clone(), Piece::Gap, game.tick),
            score: game.table.status.score,
            prize: Prize::default(),
            later_prizes: VecDeque::new(),
            lag: Duration::ZERO,
        }
    }

    /// Takes the `scenes` that a key has given. If they make a move, the moves before it hurry.
    pub fn add(&mut self, scenes: Scenes, game: &Game) {
        if scenes.iter().any(|scored| !scored.scene.tiles().is_empty()) {
            self.lag = self.stage.time_left();
        }
        for Scored { scene, points } in scenes {
            let gone = scene
                .tiles()
                .iter()
                .filter(|tile| tile.ended_at().is_none());
            let tiles = gone.count();
            self.later_prizes.push_back(Prize { points, tiles });
            self.stage.queue([scene]);
        }
        self.advance(Duration::ZERO, game);
    }

    /// Lets the time of one frame pass.
    pub fn advance(&mut self, elapsed: Duration, game: &Game) {
        let haste = elapsed.mul_f32(self.lag.div_duration_f32(PATIENCE));
        // With more than one step in a frame, the tiles would seem to leap.
        let elapsed = (elapsed + haste).min(game.tick.max(elapsed));
        self.lag = self.lag.saturating_sub(elapsed);
        for cue in self.stage.advance(elapsed, &game.table.board) {
            match cue {
                Cue::Began { .. } => self.prize = self.later_prizes.pop_front().unwrap_or_default(),
                Cue::Going { .. } => self.score += self.prize.share(),
                _ => {}
            }
        }
        // An undo takes points away, and has no cue for that.
        if self.is_at_rest() {
            self.score = game.table.status.score;
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.stage.scene().is_none()
    }
}

impl Prize {
    /// Gives the points of one tile.
    fn share(&mut self) -> usize {
        let share = self.points / self.tiles;
        (self.points, self.tiles) = (self.points - share, self.tiles - 1);
        share
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Direction::{Down, Left, Right};
    use itertools::Itertools;

    use super::*;
    use crate::game::Key;
    use crate::games::{Title, testing::game};

    const FRAME: Duration = Duration::from_millis(8);

    fn press(show: &mut Show, game: &mut Game, key: Key) {
        show.add(game.press(key).unwrap(), game);
    }

    #[test]
    fn the_score_rises_as_the_tiles_go() {
        // The blockers keep the refill out. A match of three goes, and then two blasts.
        let mut game = game(Title::Match3, "=====/bcade/Aadbc/Cdbeb/dbece", (1, 2));
        let (mut show, mut scores) = (Show::new(&game), Vec::new());
        press(&mut show, &mut game, Key::Space);
        press(&mut show, &mut game, Key::Arrow(Down));
        while !show.is_at_rest() {
            scores.push(show.score);
            show.advance(FRAME, &game);
        }
        assert_eq!(
            scores.into_iter().dedup().collect_vec(),
            [0, 3, 3 + 5, 3 + 5 + 4]
        );
    }

    #[test]
    fn an_undo_takes_the_tiles_and_the_score_back() {
        let mut game = game(Title::Samegame, "aaab", (0, 0));
        let mut show = Show::new(&game);
        for key in [Key::Arrow(Right), Key::Space, Key::Undo] {
            press(&mut show, &mut game, key);
        }
        assert_eq!(show.score, 4);
        show.advance(show.stage.time_left(), &game);
        assert_eq!((show.score, show.stage.sprites().count()), (0, 4));
    }

    #[test]
    fn a_quick_move_hurries_the_last_one_and_no_tile_leaps() {
        let mut game = game(Title::Twenty48, "1.......", (0, 0));
        let mut show = Show::new(&game);
        press(&mut show, &mut game, Key::Arrow(Right));
        let unhurried = show.stage.time_left();
        press(&mut show, &mut game, Key::Arrow(Left));
        let last_move = show.stage.time_left().saturating_sub(unhurried);
        let first_tile = |show: &Show| {
            show.stage
                .sprites()
                .min_by_key(grid_core::animation::Sprite::id)
                .unwrap()
                .point()
                .1
        };
        let mut taken = Duration::ZERO;
        while show.stage.time_left() > last_move {
            let before = first_tile(&show);
            show.advance(FRAME, &game);
            taken += FRAME;
            assert!((first_tile(&show) - before).abs() <= 1.001);
        }
        assert!(taken < unhurried / 4, "{taken:?}");
    }
}
