//! A display of its own with one game on it, and ways to watch what the game does.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// Only a guard against a hang.
const PATIENCE: Duration = Duration::from_secs(90);

/// A child that does not outlive the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

pub struct Desk {
    game: Option<(Process, Receiver<String>)>,
    _server: Process,
    display: String,
    window: String,
    pub folder: tempfile::TempDir,
    /// All that the game has logged and that has been read.
    pub log: Vec<String>,
}

impl Desk {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1500x900x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (mut server, mut number) = (
            Process(server.spawn().expect("Xvfb is installed")),
            String::new(),
        );
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{}", number.trim()),
            window: String::new(),
            folder: tempfile::tempdir().unwrap(),
            log: Vec::new(),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts the game, killing any that is running.
    pub fn start(&mut self, arguments: &[&str]) {
        self.game = None;
        let mut game = Command::new(env!("CARGO_BIN_EXE_conewatch"));
        game.args(arguments)
            .current_dir(self.folder.path())
            .stderr(Stdio::piped());
        game.env("DISPLAY", &self.display)
            .env("CONEWATCH_CONFIG_DIR", self.file("config"))
            .env("CONEWATCH_LOG", "1")
            .env("PULSE_SERVER", "unix:/nowhere");
        let (mut game, (sender, lines)) = (Process(game.spawn().unwrap()), channel());
        let errors = BufReader::new(game.0.stderr.take().unwrap());
        std::thread::spawn(move || {
            errors
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        self.game = Some((game, lines));
        self.until("screen ");
        self.window = self
            .xdotool("search --sync --onlyvisible --name conewatch")
            .trim()
            .to_owned();
        // With no window manager, keys go to whatever is under the pointer.
        self.xdotool("mousemove --window WINDOW 2 2 sleep 1");
    }

    pub fn xdotool(&self, script: &str) -> String {
        let words = script.replace("WINDOW", &self.window);
        let output = Command::new("xdotool")
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        assert!(
            output.status.success(),
            "xdotool {script}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 120 {keys} sleep .2"));
    }

    /// Presses at the first place, goes through the rest, and lets go. Places are in the window's pixels.
    pub fn drag(&self, places: &[[f64; 2]]) {
        let moves: Vec<String> = places
            .iter()
            .map(|[x, y]| format!("mousemove --window WINDOW {x:.0} {y:.0} sleep .15"))
            .collect();
        self.xdotool(&format!(
            "{} mousedown 1 sleep .15 {} mouseup 1 sleep .15",
            moves[0],
            moves[1..].join(" ")
        ));
    }

    /// Waits for the next logged line that begins so, and returns the rest of it.
    #[track_caller]
    pub fn until(&mut self, start: &str) -> String {
        let (deadline, (_, lines)) = (Instant::now() + PATIENCE, self.game.as_ref().unwrap());
        while let Ok(line) = lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if let Some(rest) = self.log.push_mut(line).strip_prefix(start) {
                return rest.to_owned();
            }
        }
        panic!("the game never said `{start}`; it said {:#?}", self.log);
    }

    /// Does what Ctrl+C in the terminal does, and waits for the game's exit code.
    pub fn interrupt(&mut self) -> Option<i32> {
        let (Process(game), _) = self.game.as_mut().unwrap();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", game.id())])
                .status()
                .unwrap()
                .success()
        );
        game.wait().unwrap().code()
    }

    /// Reads what has been logged so far, and says whether the game is still running.
    pub fn is_running(&mut self) -> bool {
        let (game, lines) = self.game.as_mut().unwrap();
        self.log.extend(lines.try_iter());
        game.0.try_wait().unwrap().is_none()
    }
}

/// The pixel at which a place on a 20 × 10 floor is drawn, in a scene `width` pixels wide. The bars
/// above and below it take 58 and 66, and it has a border of 18.
pub fn pixel(width: f64, x: f64, y: f64) -> [f64; 2] {
    let zoom = ((width - 36.0) / 20.0).min(560.0 / 10.0);
    [width / 2.0 + (x - 10.0) * zoom, 356.0 - (y - 5.0) * zoom]
}

pub const LEVEL: &str = "# A test\nformat = 1\nsize = [20, 10]\nstart = [2, 5]\nexit = [2, 9]\n\n\
    [[camera]]\nat = [10, 5]\nrange = 4 # short\nfacing = 0\nfov = 60\n";
