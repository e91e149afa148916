//! Each option of a cascade is a closure, or is unset. The two have different types, so that an
//! option can be given only once.

use crate::{Fall, Grid, Places, Pos};

/// Stands for the closure of an option that a [`Cascade`](crate::Cascade) has not been given.
#[derive(Debug)]
pub enum Unset {}

/// Declares a trait for the closures of one signature, and for [`Unset`].
macro_rules! closure_or_unset {
    ($Trait:ident($($argument:ident: $Type:ty),+) $(-> $Output:ty)?) => {
        pub trait $Trait<T> {
            fn ask(&mut self, $($argument: $Type),+) $(-> $Output)?;
        }

        impl<T, F: FnMut($($Type),+) $(-> $Output)?> $Trait<T> for F {
            #[inline]
            fn ask(&mut self, $($argument: $Type),+) $(-> $Output)? {
                self($($argument),+)
            }
        }

        impl<T> $Trait<T> for Unset {
            fn ask(&mut self, $(_: $Type),+) $(-> $Output)? {
                match *self {}
            }
        }
    };
}

closure_or_unset!(Leave(places: &Places, grid: &Grid<T>) -> Option<(Pos, T)>);
closure_or_unset!(Refill(pos: Pos) -> T);
closure_or_unset!(OwnFall(fall: &mut Fall<'_, T>));
closure_or_unset!(Spare(cell: &T) -> Option<T>);
