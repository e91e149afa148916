//! The program on a terminal of its own.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::fd::OwnedFd;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

/// A game that is killed when its test ends.
struct Running {
    game: Child,
    terminal: OwnedFd,
}

impl Running {
    /// Gives the game, and the terminal's other end. The game is in a session of its own, so it
    /// gets no signal when that end closes.
    fn start() -> (Self, File) {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = openpt(flags).unwrap();
        unlockpt(&screen).unwrap();
        let terminal = ioctl_tiocgptpeer(&screen, flags).unwrap();
        let size = Winsize {
            ws_row: 24,
            ws_col: 80,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        tcsetwinsize(&terminal, size).unwrap();
        let end = || terminal.try_clone().unwrap();
        let mut command = Command::new("setsid");
        command.args([env!("CARGO_BIN_EXE_arcade"), "2048"]);
        let game = command
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .spawn()
            .unwrap();
        let running = Self { game, terminal };
        eventually("raw mode", || running.is_raw());
        (running, screen.into())
    }

    fn is_raw(&self) -> bool {
        let modes = tcgetattr(&self.terminal).unwrap().local_modes;
        !modes.contains(LocalModes::ICANON)
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.game), signal).unwrap();
    }

    fn is_stopped(&self) -> bool {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.game.id()));
        status.unwrap().contains("(stopped)")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.game.kill();
        _ = self.game.wait();
    }
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(
            start.elapsed() < Duration::from_secs(10),
            "gave up waiting for {what}"
        );
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn the_game_ends_when_its_terminal_closes_with_no_signal() {
    let (mut running, screen) = Running::start();
    // The first picture ends with the corner of the board's frame. The terminal closes after that,
    // when the game only waits for a key.
    thread::spawn(move || {
        let (mut screen, mut picture) = (BufReader::new(screen), Vec::new());
        while !picture.ends_with("[22;43H╯".as_bytes()) {
            assert!(screen.read_until("╯".as_bytes()[2], &mut picture).unwrap() > 0);
        }
    });
    eventually("the end", || running.game.try_wait().unwrap().is_some());
    assert_eq!(running.game.wait().unwrap().code(), Some(1));
}

#[test]
fn a_game_that_is_stopped_gives_the_terminal_back_and_takes_it_again() {
    let (running, mut screen) = Running::start();
    thread::spawn(move || io::copy(&mut screen, &mut io::sink()));
    running.send(Signal::TSTP);
    eventually("the stop", || running.is_stopped());
    assert!(!running.is_raw());
    running.send(Signal::CONT);
    eventually("raw mode again", || running.is_raw());
}
