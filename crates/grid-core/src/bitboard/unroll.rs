//! A loop that is written out at compile time.

/// A `for` loop over an array of up to 16 values, such as directions or offsets, whose body is
/// written out once for each value. Each copy of the body then steps by a constant. The
/// [module](super) says how much faster that is.
///
/// ```
/// # use grid_core::bitboard::{BitPlaces, unroll};
/// type Set = BitPlaces![rows: 2, cols: 4];
/// let (knight, mut hops) = (Set::ALL.only((0, 2)), Set::new());
/// unroll!(for hop in [(1, -2), (1, 2), (2, 1)] {
///     hops |= knight.step(hop);
/// });
/// assert_eq!(hops, Set::ALL.only((1, 0)));
/// ```
///
/// The values must be `Copy`. They cost nothing if they are known at compile time: a literal, a
/// `const`, or part of a `const` table that is picked by constants or by an outer `unroll!`.
///
/// `break` and `continue` work as in any `for`. The body is a closure, so it can't `return`, use
/// `?`, or jump to a label outside. Code that tries to do so does not compile. An array of more
/// than 16 values does not compile either.
///
/// ```compile_fail,E0069
/// grid_core::bitboard::unroll!(for _ in [1, 2] { return; });
/// ```
///
/// ```compile_fail,E0080
/// grid_core::bitboard::unroll!(for _ in [0; 17] {});
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __unroll {
    (for $item:pat in $($rest:tt)+) => { $crate::__unroll!(@split $item, [] $($rest)+) };
    // No block may follow an expression in a macro's pattern, so this looks for the last token.
    (@split $item:pat, [$($items:tt)+] $body:block) => {
        $crate::bitboard::write_out(
            $($items)+,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |item| {
                let mut item = ::core::iter::once(item);
                // The body runs once. Only its own `break` reaches the code after this loop.
                loop {
                    let ::core::option::Option::Some(item) = item.next() else {
                        return $crate::bitboard::CannotReturn(true);
                    };
                    let $item = item;
                    $body
                }
                #[allow(unreachable_code)]
                $crate::bitboard::CannotReturn(false)
            },
        )
    };
    (@split $item:pat, [$($items:tt)*] $next:tt $($rest:tt)+) => {
        $crate::__unroll!(@split $item, [$($items)* $next] $($rest)+)
    };
}

/// Whether the loop continues. No user's function returns this type, so a `return` can't compile,
/// and the compiler's message shows this name.
#[derive(Clone, Copy, Debug)]
pub struct CannotReturn(pub bool);

/// Calls `body` with each of the `items`. Each call is a separate line of code.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn write_out<T: Copy, const N: usize>(items: [T; N], mut body: impl FnMut(T) -> CannotReturn) {
    const { assert!(N <= 16, "`unroll!` takes at most 16 values") };
    macro_rules! turns {
        ($($index:literal)*) => {$(
            if const { $index < N } && !body(items[$index]).0 {
                return;
            }
        )*};
    }
    turns!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}
