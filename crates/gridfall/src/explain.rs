//! `gridfall explain` shows each board's play, and can draw it.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use crate::{
    cli,
    error::Error,
    exit::Exit,
    puzzle::Puzzle,
    render::{self, Palette, json, svg},
    sources::{self, Found, is_standard_stream},
    text::decode,
};

pub fn run(options: &cli::Explain, palette: Palette, out: &mut impl Write) -> Result<Exit, Error> {
    let picture = options.svg.as_deref();
    // A pipe or a device holds nothing to lose, and reading one could wait for ever.
    if let Some(path) = picture.filter(|path| !is_standard_stream(path) && path.is_file())
        && !is_replaceable(path).map_err(|source| Error::Unreadable(path.into(), source))?
    {
        return Err(Error::SvgOverOtherFile(path.into()));
    }
    let mut count = 0;
    let mut show = |out: &mut dyn Write, puzzle: &Puzzle| {
        count += 1;
        match options.json {
            true => json::write_steps(out, puzzle),
            false if count == 1 => render::write_play(out, puzzle, palette),
            false => writeln!(out).and_then(|()| render::write_play(out, puzzle, palette)),
        }
    };
    let files = options.file.as_slice();
    let Some(picture) = picture else {
        return sources::each_board(files, options.game, out, |out, found| {
            show(out, &found.puzzle)
        });
    };
    // The picture comes first, so that it is whole even if the text goes to a pipe that closes.
    let (mut last, mut boards) = (None, 0);
    let exit = sources::each_board(files, options.game, out, |_, Found { puzzle, .. }| {
        (last, boards) = (Some(puzzle), boards + 1);
        Ok(())
    })?;
    match last {
        Some(_) if boards > 1 => return Err(Error::SvgOfMany(boards)),
        Some(puzzle) if exit == Exit::Done => {
            draw(&puzzle, picture, out)?;
            if !is_standard_stream(picture) {
                show(out, &puzzle)?;
            }
        }
        _ => {}
    }
    Ok(exit)
}

fn draw(puzzle: &Puzzle, path: &Path, out: &mut impl Write) -> Result<(), Error> {
    let (rows, cols) = puzzle.size();
    if rows.max(cols) > svg::MAX_SIDE {
        return Err(Error::SvgTooLarge { rows, cols });
    }
    let picture = svg::storyboard(puzzle);
    if is_standard_stream(path) {
        return Ok(out.write_all(picture.as_bytes())?);
    }
    replace(path, &picture).map_err(|source| Error::Unwritable(path.into(), source))
}

/// Says whether a file is empty or an SVG picture. A web page or a Markdown file may start like a
/// picture too, so its name must also say that it is one.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(1 << 16).read_to_end(&mut start)?;
    if start.is_empty() {
        return Ok(true);
    }
    // If the path is a link, it is the file behind it that would be replaced.
    let file = fs::canonicalize(path)?;
    let has_its_name = file
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    Ok(has_its_name && svg::starts_picture(&decode(&start)))
}

/// Writes beside an old picture and then renames, so that a failed write leaves it whole.
fn replace(path: &Path, picture: &str) -> io::Result<()> {
    if !path.is_file() {
        return fs::write(path, picture);
    }
    let path = fs::canonicalize(path)?;
    let old = File::options().write(true).open(&path)?.metadata()?;
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(picture.as_bytes())?;
    new.as_file().set_permissions(old.permissions())?;
    new.persist(path)?;
    Ok(())
}
