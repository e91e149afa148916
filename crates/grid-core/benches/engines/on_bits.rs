//! Each board on the bitboard.

use grid_core::Direction::{self, Down, Left, Right, Up};
use grid_core::bitboard::{BitGrid, BitPlaces, PlacesOf, unroll};
use grid_core::{Grid, Offset};

use crate::shared::{CELLS, Four, KICKS, Maze, SPAWN, WALL, Well};

/// Six rows for the discs, under a spare one that marks the full columns in a key.
type Rack = BitPlaces![rows: 7, cols: 7];

#[derive(Clone, Copy, Default)]
pub struct Discs {
    mover: Rack,
    other: Rack,
}

impl Discs {
    fn landings(self) -> Rack {
        let taken = self.mover | self.other;
        (taken.step(Up) | Rack::ALL.row(6)) - taken
    }

    /// The gaps that would complete a line of `discs`.
    #[inline]
    fn completions(self, discs: Rack) -> Rack {
        let mut places = discs.step(Up) & discs.step(Up * 2) & discs.step(Up * 3);
        unroll!(for way in [Right.into(), Down + Right, Down + Left] {
            let at = |steps: isize| discs.step(way * steps);
            places |= at(1) & at(2) & (at(3) | at(-1)) | at(-1) & at(-2) & (at(-3) | at(1));
        });
        places - (self.mover | self.other | Rack::ALL.row(0))
    }
}

impl Four for Discs {
    fn play(self, col: usize) -> Option<Self> {
        let disc = self.landings().column(col) - Rack::ALL.row(0);
        (!disc.is_empty()).then_some(Self {
            mover: self.other,
            other: self.mover | disc,
        })
    }

    fn can_win(self) -> bool {
        !(self.completions(self.mover) & self.landings()).is_empty()
    }

    fn threats(self) -> usize {
        self.completions(self.other).len()
    }

    fn key(self) -> u64 {
        let marks = self.mover | self.landings();
        marks.to_u64().min(marks.flip_left_right().to_u64())
    }
}

type Pivots = BitPlaces![rows: 24, cols: 10];

pub struct Stack(Pivots);

impl Well for Stack {
    fn new(filled: &[(usize, usize)]) -> Self {
        Self(Pivots::from_places(filled).expect("in the well"))
    }

    fn each_lock<const PIECE: usize>(&self, mut visit: impl FnMut(usize, (usize, usize))) {
        let (mut fits, mut reached, mut fresh) = ([Pivots::ALL; 4], [Pivots::new(); 4], 1_u8);
        unroll!(for turn in [0, 1, 2, 3] {
            unroll!(for cell in CELLS[PIECE][turn] {
                fits[turn] &= (!self.0).step(-Offset::from(cell));
            });
        });
        reached[0] = fits[0].only(SPAWN);
        while fresh != 0 {
            unroll!(for from in [0, 1, 2, 3] {
                if fresh >> from & 1 == 0 {
                    continue;
                }
                fresh ^= 1 << from;
                loop {
                    let set = reached[from].ray_until(Down, !fits[from]);
                    reached[from] =
                        set.ray_until(Left, !fits[from]) | set.ray_until(Right, !fits[from]);
                    if (reached[from] - set).is_empty() {
                        break;
                    }
                }
                unroll!(for to in [(from + 1) % 4, (from + 3) % 4] {
                    let (mut unturned, mut turned) = (reached[from], Pivots::new());
                    unroll!(for kick in KICKS[PIECE][from][to] {
                        turned |= unturned.step(kick) & fits[to];
                        unturned -= fits[to].step(-Offset::from(kick));
                    });
                    fresh |= u8::from(!(turned - reached[to]).is_empty()) << to;
                    reached[to] |= turned;
                });
            });
        }
        for turn in 0..4 {
            for pos in reached[turn] - fits[turn].step(Up) {
                visit(turn, pos.into());
            }
        }
    }
}

type Floor = BitGrid![rows: 8, cols: 10, values: 4];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marbles(Floor);

impl Maze for Marbles {
    type Walls = PlacesOf<Floor>;

    fn new(level: [[u8; 10]; 8]) -> (Self, Self::Walls) {
        let level = Grid::from_rows(level).expect("a rectangle");
        let mut floor = Floor::from_grid(&level).expect("two colours and walls");
        let walls = floor.places_of(WALL);
        floor.clear(walls);
        (Self(floor), walls)
    }

    fn each_tilt(self, walls: Self::Walls, mut visit: impl FnMut(Self)) {
        unroll!(for wall in Direction::ALL {
            let mut floor = self.0.with_fixed(walls);
            floor.settle(wall);
            // The walls never change, so the table of positions is quicker without them.
            visit(Self(*floor.without_walls()));
        });
    }
}
