//! A display of its own with one game on it, and ways to watch what the game does.

use crate::level::Pixel;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_conewatch");

/// Only a guard against a hang.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Desktop {
    /// It comes first, so that it is killed before its display.
    game: Option<Game>,
    _server: Process,
    display: String,
    window_id: String,
    /// The game's current folder, which holds its config folder too.
    folder: TempDir,
    /// All that the game has logged and that has been read.
    pub log: Vec<String>,
}

struct Game {
    process: Process,
    unread_log: Receiver<String>,
}

/// A child that does not outlive the test.
struct Process {
    child: Child,
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Desktop {
    pub fn new() -> Self {
        let child = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1500x900x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process {
            child: child.expect("Xvfb is installed"),
        };
        let mut display_number = String::new();
        let mut output = BufReader::new(server.child.stdout.take().unwrap());
        output.read_line(&mut display_number).unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{}", display_number.trim()),
            window_id: String::new(),
            folder: tempfile::tempdir().unwrap(),
            log: Vec::new(),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// For a program that uses the display.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Starts the game, killing any that is running.
    pub fn start(&mut self, arguments: &[&str]) {
        self.start_with(self.command(PROGRAM), arguments);
    }

    pub fn start_with(&mut self, mut game: Command, arguments: &[&str]) {
        self.game = None;
        let child = game
            .args(arguments)
            .current_dir(self.folder.path())
            .env("CONEWATCH_CONFIG_DIR", "config")
            .env("CONEWATCH_LOG", "1")
            .env("PULSE_SERVER", "unix:/nowhere")
            .stderr(Stdio::piped())
            .spawn();
        let mut process = Process {
            child: child.unwrap(),
        };
        let unread_log = read_in_background(process.child.stderr.take().unwrap());
        self.game = Some(Game {
            process,
            unread_log,
        });
        self.wait_for("screen ");
        let found = self.try_xdotool("search --sync --onlyvisible --name conewatch");
        self.window_id = found.unwrap().trim().to_owned();
        // With no window manager, keys go to whatever is under the pointer.
        self.xdotool("mousemove --window WINDOW 2 2 sleep 1");
    }

    /// Runs a script in which `WINDOW` stands for the game's. Returns its output, or its complaint.
    pub fn try_xdotool(&self, script: &str) -> Result<String, String> {
        let output = self
            .command("xdotool")
            .args(script.replace("WINDOW", &self.window_id).split_whitespace())
            .output()
            .expect("xdotool is installed");
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(format!("xdotool {script}: {complaint}"));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    #[track_caller]
    pub fn xdotool(&self, script: &str) {
        self.try_xdotool(script).unwrap();
    }

    /// Such as `fr`.
    pub fn set_layout(&self, layout: &str) {
        // Until its first key, xdotool's keyboard would bring back the layout that it began with.
        self.xdotool("key Shift_L");
        let status = self.command("setxkbmap").arg(layout).status();
        assert!(status.expect("setxkbmap is installed").success());
    }

    /// The window's X11 properties.
    pub fn properties(&self) -> String {
        let output = self
            .command("xprop")
            .args(["-id", &self.window_id, "WM_CLASS", "XdndAware"])
            .output();
        String::from_utf8(output.expect("xprop is installed").stdout).unwrap()
    }

    /// In pixels.
    pub fn window_size(&self) -> String {
        let geometry = self.try_xdotool("getwindowgeometry WINDOW").unwrap();
        geometry.split_whitespace().last().unwrap().to_owned()
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 120 {keys} sleep .2"));
    }

    pub fn click(&self, at: Pixel) {
        self.drag(&[at]);
    }

    /// Presses at the first pixel, goes through the rest, and lets go.
    pub fn drag(&self, path: &[Pixel]) {
        let mut script = String::new();
        for (index, [x, y]) in path.iter().enumerate() {
            script += &format!("mousemove --window WINDOW {x:.0} {y:.0} sleep .15 ");
            if index == 0 {
                script += "mousedown 1 sleep .15 ";
            }
        }
        script += "mouseup 1 sleep .15";
        self.xdotool(&script);
    }

    /// Waits for the next logged line that begins so, and returns the rest of it.
    #[track_caller]
    pub fn wait_for(&mut self, start: &str) -> String {
        let began = Instant::now();
        let unread_log = &self.game.as_ref().unwrap().unread_log;
        while let Ok(line) = unread_log.recv_timeout(PATIENCE.saturating_sub(began.elapsed())) {
            self.log.push(line.clone());
            if let Some(rest) = line.strip_prefix(start) {
                return rest.to_owned();
            }
        }
        panic!("the game never said `{start}`; it said {:#?}", self.log);
    }

    pub fn has_logged(&self, start: &str) -> bool {
        self.log.iter().any(|line| line.starts_with(start))
    }

    /// Does what Ctrl+C in the terminal does, and waits for the game to end.
    pub fn interrupt(&mut self) -> ExitStatus {
        let game = &mut self.game.as_mut().unwrap().process.child;
        let kill = format!("kill -INT {}", game.id());
        let killed = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(killed.success());
        game.wait().unwrap()
    }

    /// Reads what has been logged so far, and says how the game ended, if it has.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let game = self.game.as_mut().unwrap();
        let status = game.process.child.try_wait().unwrap();
        if status.is_some() {
            // Its last words may still be on their way.
            self.log.extend(game.unread_log.iter());
        } else {
            self.log.extend(game.unread_log.try_iter());
        }
        status
    }
}

fn read_in_background(errors: ChildStderr) -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        for line in BufReader::new(errors).lines().map_while(Result::ok) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}
